package manifest

import (
	"bytes"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
)

// The limits on input. The API server itself takes at most 3 MiB in a request.
const (
	MaxFileBytes     = 512 << 20
	MaxDocumentBytes = 16 << 20
)

// StdinName stands for standard input where a file's name would.
const StdinName = "<stdin>"

var errFileTooLarge = fmt.Errorf("the file is larger than %d MiB", MaxFileBytes>>20)

// File is one input.
type File struct {
	// Name is the path as reached from the argument, with forward slashes.
	Name string
	// Path is absolute, and empty for standard input.
	Path string
	// Text is the content as UTF-8, once read.
	Text []byte
	// Requested is false for a file that is read only as context.
	Requested bool

	// walked marks a file found in a folder, not named outright.
	walked bool
	// patch marks a file that a kustomization lists as a patch.
	patch   bool
	ignores bool
	// edited marks a file whose text is not what is on disk, while a fix is on trial.
	edited bool
	// manifest records that the file held a manifest: whole, broken or still a template.
	manifest atomic.Bool
	// located records that a Location points into the text.
	located atomic.Bool

	once    sync.Once
	readErr error
	// checksum is that of the text, once it has been released.
	checksum uint64
	traits   atomic.Pointer[traits]
}

// traits are what the whole file says about a document in it that does not parse.
type traits struct{ manifest, template, secret bool }

func (f *File) inspect() traits {
	if known := f.traits.Load(); known != nil {
		return *known
	}
	isManifest := func(d *document) bool { return looksLikeManifest(d.text) }
	found := traits{manifest: slices.ContainsFunc(split(f), isManifest), template: hasBareAction(f.Text), secret: holdsSecret(f.Text)}
	f.traits.Store(&found)
	return found
}

// IsPatch reports whether a kustomization lists the file as a patch.
func (f *File) IsPatch() bool { return f.patch }

// read fills Text, once.
func (f *File) read() error {
	f.once.Do(func() {
		buffer, _ := readBuffers.Get().(*[]byte)
		if f.setText(f.readDisk(buffer)); cap(*buffer) <= largestKeptBuffer {
			readBuffers.Put(buffer)
		}
	})
	return f.readErr
}

// fill gives the file content that does not come from its path.
func (f *File) fill(raw []byte, err error) { f.once.Do(func() { f.setText(raw, err) }) }

func (f *File) setText(raw []byte, err error) {
	if f.readErr = err; err != nil {
		return
	}
	if f.Text, f.readErr = DecodeText(raw); f.readErr == nil {
		f.readErr = f.checkUnchanged()
	}
	// Now, while the text is in the cache and the cores share the work.
	for rest, found := f.Text, true; found && !f.ignores; {
		_, rest, found = bytes.Cut(rest, []byte("#"))
		f.ignores = bytes.HasPrefix(bytes.TrimLeft(rest, " \t"), []byte(IgnoreComment))
	}
}

// Ignores reports whether the file may hold an IgnoreComment.
func (f *File) Ignores() bool { return f.ignores }

// HoldsSecret reports whether any of the file must not be shown.
func (f *File) HoldsSecret() bool { return holdsSecret(f.Text) }

// IsTemplate reports whether the file has template actions, although some of its documents may parse.
func (f *File) IsTemplate() bool { return contains(f.Text, "{{") && f.inspect().template }
