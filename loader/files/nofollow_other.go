//go:build !unix

package files

// With no such flag, every file is read the plain way.
const noFollow = 0
