"""The program that gets deployed: it formats a prompt, samples replies and picks one."""
