package files

import (
	"sync"
	"syscall"
)

const smallFileBytes = 32 << 10

var readBuffers = sync.Pool{New: func() any { return new([smallFileBytes]byte) }}

// ReadListed is ReadFile for a path that Walk returned. The content is valid only during the call of use.
//
// The walk has confined its folder, so a small regular file is read with three system calls.
// Resolving it, and package os's own set-up, would add a fifth to a run over many small files.
func (f *FS) ReadListed(path string, use func(content []byte, err error)) {
	if len(f.edits) == 0 && f.host.onDisk(path) {
		buffer, _ := readBuffers.Get().(*[smallFileBytes]byte)
		defer readBuffers.Put(buffer)
		if content, ok := readSmall(path, buffer[:]); ok {
			use(content, nil)
			return
		}
	}
	use(f.ReadFile(path))
}

func readSmall(path string, buffer []byte) (content []byte, ok bool) {
	if noFollow == 0 {
		return nil, false
	}
	handle, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_CLOEXEC|syscall.O_NONBLOCK|noFollow, 0)
	if err != nil {
		return nil, false
	}
	defer func() { _ = syscall.Close(handle) }() // it was only read
	for size := 0; size < len(buffer); {
		n, err := syscall.Read(handle, buffer[size:])
		if n <= 0 || err != nil {
			return buffer[:size], err == nil
		}
		size += n
	}
	return nil, false
}
