package manifest

import (
	"errors"
	"io"
	"os"
	"slices"
	"sync"
	"syscall"
)

// ReadText returns the content of a regular file as UTF-8.
func ReadText(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not a regular file")
	}
	file := File{Path: path}
	err := file.read()
	return file.Text, err
}

// Decoding copies the bytes, so the buffer that they are read into can serve again.
var readBuffers = sync.Pool{New: func() any { return new(make([]byte, smallFileBytes)) }}

const smallFileBytes, largestKeptBuffer = 32 << 10, 8 << 20

func (f *File) readDisk(buffer *[]byte) ([]byte, error) {
	if f.walked {
		if raw, ok := readSmall(f.Path, (*buffer)[:smallFileBytes]); ok {
			return raw, nil
		}
	}
	handle, err := os.Open(f.Path)
	if err != nil {
		return nil, err
	}
	defer handle.Close()
	info, err := handle.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.Size() > MaxFileBytes:
		return nil, errFileTooLarge
	case !info.Mode().IsRegular():
		return readStream(handle)
	}
	// Reading just the stated size saves a call, and cannot block on a pseudo-file.
	*buffer = slices.Grow((*buffer)[:0], int(info.Size()))
	raw := (*buffer)[:info.Size()]
	n, err := io.ReadFull(handle, raw)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = nil
	}
	return raw[:n], err
}

// readSmall reads a regular file that fits a buffer, without the polling set-up and the stat that package os adds.
func readSmall(path string, buffer []byte) (raw []byte, ok bool) {
	handle, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_CLOEXEC|syscall.O_NONBLOCK, 0)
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

func readStream(stream io.Reader) ([]byte, error) {
	raw, err := io.ReadAll(io.LimitReader(stream, MaxFileBytes+1))
	if len(raw) > MaxFileBytes {
		return nil, errFileTooLarge
	}
	return raw, err
}
