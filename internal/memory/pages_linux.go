package memory

import "syscall"

// adviseHugePages makes garbage whose room, once collected, the kernel fills 2 MiB at a time. Where it gives huge
// pages only on request, a fault for each 4 KiB is up to a fifth of a run. Room that is never used costs nothing.
func adviseHugePages(size int) {
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // only advice, which a kernel may refuse
}
