"""Where the client commands find the API."""

from pydantic import SecretStr

from service.errors import SetupError
from service.local.home import Home
from stages.settings.local_runtime import HomeSettings


class ClientSettings(HomeSettings):
    url: str | None = None
    """The API that client commands call. By default, the local stack's."""
    api_key: SecretStr | None = None
    """Their key. By default, the local stack's operator key."""

    def locate(self) -> tuple[str, str]:
        """The URL and the key."""
        local = Home(self.home).variables() or {}
        if not (url := (self.url or local.get("MODELYARD_URL", "")).strip().rstrip("/")):
            raise SetupError(
                f"No stack is running in {self.home}. Start one with `modelyard up`, "
                "or set MODELYARD_URL and MODELYARD_API_KEY."
            )
        if not url.startswith(("http://", "https://")):
            raise SetupError("MODELYARD_URL must start with http:// or https://")
        if self.api_key:
            return url, self.api_key.get_secret_value().strip()
        # The local stack's key never goes to another server.
        if url.replace("//localhost:", "//127.0.0.1:") != local.get("MODELYARD_URL"):
            raise SetupError(f"Set MODELYARD_API_KEY to a key of {url}.")
        return url, local["MODELYARD_API_KEY"]
