"""Timing side by side, and printing a result beside its target."""

import gc
import statistics
import subprocess
import sys
import time

missed = []


def medians(*functions, rounds):
    """Median milliseconds of each function. They take turns, so that noise falls on all alike."""
    times = [[] for _ in functions]
    for _ in range(rounds + 1):
        for function, taken in zip(functions, times, strict=True):
            gc.collect()  # or one function pays for clearing up after the other
            start = time.perf_counter()
            function()
            taken.append(1000 * (time.perf_counter() - start))
    return [statistics.median(taken[1:]) for taken in times]  # the first round warms up


def peak_megabytes(code):
    """Peak resident memory of a fresh Python that runs `code`, imports included. Linux only."""
    peak = "print(next(line.split()[1] for line in open('/proc/self/status') if line.startswith('VmHWM')))"
    return int(subprocess.check_output([sys.executable, "-c", f"{code}\n{peak}"]).split()[-1]) / 1024


def report(name, result, target="", met=True):
    print(f"{name:52} {result}" + (f"   [{'met' if met else 'MISSED'}: {target}]" if target else ""), flush=True)
    if not met:
        missed.append(name.strip())


def report_memory(code, limit=500):
    megabytes = peak_megabytes(code)
    report("  peak memory", f"{megabytes:.0f} MB", f"under {limit} MB", megabytes < limit)
