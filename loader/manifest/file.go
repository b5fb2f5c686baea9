// Package manifest turns text into Kubernetes objects, as kubectl does, and leads from their fields back to lines.
package manifest

import (
	"bytes"
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/replicalint/replicalint/loader/files"
)

// MaxDocumentBytes is the limit on one document. The API server itself takes at most 3 MiB in a request.
const MaxDocumentBytes = 16 << 20

// StdinName stands for standard input where a file's name would.
const StdinName = "<stdin>"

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
	// Listed marks a file that a walk found, as opposed to one that was named or referred to.
	Listed bool

	from    *files.FS
	ignores bool
	// patch marks a file that a kustomization lists as a patch.
	patch atomic.Bool
	// manifest records that the file held a manifest: whole, broken or still a template.
	manifest atomic.Bool
	// located records that a Location points into the text, and shared that a renderer holds a part of it.
	located, shared atomic.Bool

	once    sync.Once
	readErr error
	// checksum is that of the text, once it has been evicted.
	checksum uint64
	traits   atomic.Pointer[traits]
}

// NewFile returns the unread file at an absolute path.
func NewFile(from *files.FS, path, name string) *File {
	return &File{Name: name, Path: path, from: from}
}

// FileAt returns the unread file that a user names.
func FileAt(from *files.FS, name string) *File {
	return &File{Name: filepath.ToSlash(filepath.Clean(name)), Path: from.Abs(name), Requested: true, from: from}
}

// TextFile returns a file that is on no disk, with text that is UTF-8 already.
func TextFile(name string, text []byte) *File {
	file := &File{Name: name, Text: text, ignores: holdsIgnoreComment(text)}
	file.once.Do(func() {})
	return file
}

// ReadText returns the content of a file as UTF-8.
func ReadText(from *files.FS, name string) ([]byte, error) {
	file := NewFile(from, name, name)
	err := file.Read()
	return file.Text, err
}

// Helmfile renders files with this suffix, which are never manifests as they stand.
const templateSuffix = ".gotmpl"

// HasManifestName reports whether a walk would read a file of this name.
func HasManifestName(name string) bool {
	extension := strings.ToLower(filepath.Ext(strings.TrimSuffix(name, templateSuffix)))
	return extension == ".yaml" || extension == ".yml" || extension == ".json" || name == "Kustomization"
}

// KustomizationNames are those that kustomize looks for, in its order.
var KustomizationNames = []string{"kustomization.yaml", "kustomization.yml", "Kustomization"}

// IsKustomizationName reports whether a path ends in one of them.
func IsKustomizationName(path string) bool {
	return slices.Contains(KustomizationNames, filepath.Base(path))
}

// Ancestors yields the folders above a file's Path, nearest first.
func Ancestors(path string) iter.Seq[string] { return files.Ancestors(path) }

// Read fills Text, once.
func (f *File) Read() error {
	f.once.Do(func() {
		if f.Listed {
			f.from.ReadListed(f.Path, f.setText)
		} else {
			f.setText(f.from.ReadFile(f.Path))
		}
	})
	return f.readErr
}

// Fill gives the file the outcome of a read that was not of its path.
func (f *File) Fill(raw []byte, err error) { f.once.Do(func() { f.setText(raw, err) }) }

func (f *File) setText(raw []byte, err error) {
	if err == nil {
		f.Text, err = DecodeText(raw)
	}
	if err == nil {
		err = f.checkUnchanged()
	}
	// Now, while the text is in the cache and the cores share the work.
	f.readErr = err
	f.ignores = holdsIgnoreComment(f.Text)
}

func holdsIgnoreComment(text []byte) bool {
	for found := true; found; {
		_, text, found = bytes.Cut(text, []byte("#"))
		if bytes.HasPrefix(bytes.TrimLeft(text, " \t"), []byte(IgnoreComment)) {
			return true
		}
	}
	return false
}

// Documents cuts the file where kubectl does. One that cannot be read has none.
func (f *File) Documents() []*Document {
	f.shared.Store(true)
	if f.Read() != nil {
		return nil
	}
	return split(f)
}

// Whole returns all of the file as one document, as a file that is no stream is read.
func (f *File) Whole() *Document {
	f.shared.Store(true)
	_ = f.Read() // then it is empty
	return &Document{file: f, text: f.Text}
}

// Mentions reports whether the text holds a kind and its group.
func (f *File) Mentions(kind GroupKind) bool { return f.Read() == nil && mentions(f.Text, kind) }

// MarkPatch records that a kustomization lists the file as a patch.
func (f *File) MarkPatch() { f.patch.Store(true) }

// IsPatch reports whether a kustomization lists the file as a patch.
func (f *File) IsPatch() bool { return f.patch.Load() }

// MarkManifest records that the file was judged through a unit.
func (f *File) MarkManifest() { f.manifest.Store(true) }

// HoldsManifest reports whether reading or rendering found a manifest in the file.
func (f *File) HoldsManifest() bool { return f.manifest.Load() }

// Ignores reports whether the file may hold an IgnoreComment.
func (f *File) Ignores() bool { return f.ignores }

// HoldsSecret reports whether any of the file must not be shown.
func (f *File) HoldsSecret() bool { return f.Read() == nil && holdsSecret(f.Text) }

// IsTemplate reports whether the file has template actions, although some of its documents may parse.
func (f *File) IsTemplate() bool { return f.Read() == nil && f.inspect().template }

// NeedsFilling reports whether template actions or variables excuse a file that does not parse.
func (f *File) NeedsFilling() bool {
	return f.IsTemplate() || (f.Read() == nil && parsesOnceFilled(f.Text))
}

// traits are what the whole file says about a document in it that does not parse.
type traits struct{ manifest, template, secret bool }

func (f *File) inspect() traits {
	if known := f.traits.Load(); known != nil {
		return *known
	}
	isManifest := func(d *Document) bool { return looksLikeManifest(d.text) }
	found := traits{manifest: slices.ContainsFunc(split(f), isManifest), template: hasBareAction(f.Text), secret: holdsSecret(f.Text)}
	f.traits.Store(&found)
	return found
}
