"""Prints the UUIDs of the GPUs that CUDA shows a process with this environment.

It is a process of its own, since CUDA reads its variables once and can't be unloaded.
"""

import ctypes
import uuid

if __name__ == "__main__":
    cuda, count = ctypes.CDLL("libcuda.so.1"), ctypes.c_int()
    cuda.cuInit(0)
    cuda.cuDeviceGetCount(ctypes.pointer(count))
    for ordinal in range(count.value):
        device, name = ctypes.c_int(), ctypes.create_string_buffer(16)
        cuda.cuDeviceGet(ctypes.pointer(device), ordinal)
        cuda.cuDeviceGetUuid(name, device)
        print(f"GPU-{uuid.UUID(bytes=name.raw)}")
