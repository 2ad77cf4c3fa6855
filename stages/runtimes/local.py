class LocalRuntime:
    pass
