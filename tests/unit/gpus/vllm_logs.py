"""Logs in the shapes that vLLM 0.32 prints when it can't start, with the tracebacks made up."""

FRAMES = ['  File "/vllm/engine.py", line 7, in start', "    start_the_engine(config)"] * 30
PARENT, ENGINE, WORKER = "(APIServer pid=1) ", "(EngineCore pid=70) ", "(Worker_TP0 pid=90) "
NO_CACHE = (
    "ValueError: To serve at least one request with the model's max seq len (8192), (0.18 GiB KV "
    "cache is needed, which is larger than the available KV cache memory (0.03 GiB)."
)
NO_INT8 = "RuntimeError: Int8 not supported on SM120. Use FP8 quantization instead."
OLD_DRIVER = "RuntimeError: Error 803: system has unsupported display driver / cuda driver"


def traceback(prefix, *ending):
    return [prefix + line for line in ("Traceback (most recent call last):", *FRAMES, *ending)]


def logged(process, level="ERROR"):
    return f"{process}{level} 12-29 16:52:39 [core.py:1510] "


def failed_start(*causes):
    return [
        logged(PARENT, "INFO") + "Using max model len 8192",
        *traceback(logged(ENGINE, "WARNING"), "ImportError: an optional kernel is missing"),
        *(line for lines in causes for line in lines),
        *traceback(PARENT, "RuntimeError: Engine core failed. See root cause above."),
        *traceback("", "BrokenPipeError: [Errno 32] Broken pipe"),
    ]


def failed_in_the_engine(reason):
    return failed_start(traceback(logged(ENGINE), reason))
