# The Python package turns this on, but the library is not used, and is most of the build.
set(LLAMA_BUILD_COMMON OFF)
