"""Holds this process to a limit of memory, in the way that each system offers."""

import os
import sys
import threading
import time

OUT_OF_MEMORY = 86
"""The exit status of a process that had to end itself."""
MAX_WRITTEN_BYTES = 50 * 2**20

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    class _JobLimits(ctypes.Structure):
        """Windows' JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with its inner structures spread."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("counters", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("job_memory", ctypes.c_size_t),
            ("peaks", ctypes.c_size_t * 2),
        )

    def limit(memory: int, seconds: float) -> None:
        """The job also ends whatever this process has started, when it ends."""
        job_memory, no_error_box, kill_on_close, extended_limits = 0x200, 0x400, 0x2000, 9
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        limits = _JobLimits(flags=job_memory | no_error_box | kill_on_close, job_memory=memory)
        size, process = ctypes.sizeof(limits), wintypes.HANDLE(kernel.GetCurrentProcess())
        if not (
            kernel.SetInformationJobObject(job, extended_limits, ctypes.byref(limits), size)
            and kernel.AssignProcessToJobObject(job, process)
        ):
            raise ctypes.WinError(ctypes.get_last_error())

else:
    import contextlib
    import resource

    def limit(memory: int, seconds: float) -> None:
        """`seconds` of processor end it even if the process that times it is gone."""
        limits = {
            resource.RLIMIT_CPU: int(seconds) + 1,
            resource.RLIMIT_FSIZE: MAX_WRITTEN_BYTES,
            resource.RLIMIT_CORE: 0,
        }
        if sys.platform == "darwin":
            threading.Thread(target=_end_beyond, args=(memory,), daemon=True).start()
        else:
            limits[resource.RLIMIT_AS] = memory
        for kind, most in limits.items():
            # It is refused when a lower limit already holds.
            with contextlib.suppress(ValueError):
                resource.setrlimit(kind, (most, most))

    def _end_beyond(memory: int) -> None:
        """macOS does not enforce a limit on memory, and counts it in bytes."""
        # `time.sleep` is about to be disarmed.
        sleep = time.sleep
        while resource.getrusage(resource.RUSAGE_SELF).ru_maxrss <= memory:
            sleep(0.02)
        os._exit(OUT_OF_MEMORY)
