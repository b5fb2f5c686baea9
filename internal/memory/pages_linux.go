package memory

import (
	"runtime"
	"runtime/debug"
	"syscall"
)

// reserveHugePages leaves the heap with free room that the kernel fills 2 MiB at a time. Where it gives huge
// pages only on request, a fault for each 4 KiB is up to a fifth of a run. Unused room costs nothing.
func reserveHugePages(size int) {
	percent := debug.SetGCPercent(-1)                              // or the room would start a cycle, and count as live in it
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // only advice, which a kernel may refuse
	debug.SetGCPercent(percent)
	runtime.GC()
}
