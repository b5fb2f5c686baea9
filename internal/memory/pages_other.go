//go:build !linux

package memory

// Only Linux takes advice on the size of pages.
func adviseHugePages(int) {}
