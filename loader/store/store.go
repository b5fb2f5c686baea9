// Package store keeps the charts and Git revisions that have been pulled, and pulls them with the user's helm and git.
//
// An entry is the folder SOURCE/VERSION, both named by a hash. It holds the files and a record of them.
package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// The parts of an entry.
const recordName, contentName = "entry.json", "files"

// Store reads a store. It sees each source as it was when first asked for.
type Store struct {
	files  *files.FS
	folder string
	// thorough makes it read every byte of an entry before using it, and not only compare names and sizes.
	thorough bool

	sources parallel.Memo[string, []*entry]
	// used holds each entry that was handed out, by the folder of its files.
	used sync.Map
}

// Open returns the store in a folder, which need not exist. The file system must hold the folder.
func Open(from *files.FS, folder string) *Store {
	return &Store{files: from, folder: from.Resolve(folder)}
}

// record is an entry's own account of itself.
type record struct {
	// Source has no password.
	Source string `json:"source"`
	// Revision is a chart's version, or the branch, tag or commit that was asked for.
	Revision string `json:"revision"`
	Commit   string `json:"commit,omitempty"`
	digests
}

func (r record) version() string {
	if r.Commit == "" || strings.HasPrefix(r.Commit, r.Revision) {
		return cmp.Or(r.Commit, r.Revision)
	}
	return r.Revision + "@" + r.Commit[:min(len(r.Commit), 12)]
}

type entry struct {
	record
	folder string
	sound  func() bool
}

func hashName(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:12])
}

// sourceName names a remote without its version, and without a password.
func sourceName(remote manifest.Remote) string {
	return strings.TrimSuffix(strings.TrimSuffix(render.ShownURL(remote.URL), "/")+"/"+remote.Chart, "/")
}

func (s *Store) sourceFolder(remote manifest.Remote) string {
	address, _, _ := strings.Cut(remote.URL, "?")
	return filepath.Join(s.folder, hashName(string(remote.Kind), path.Join(render.NormalURL(address), remote.Chart)))
}

// Find implements render.Store. A range takes the highest version that fits, and a damaged entry is as good as absent.
func (s *Store) Find(remote manifest.Remote) (render.Source, bool) {
	folder := s.sourceFolder(remote)
	entries := s.sources.Get(folder, func() []*entry { return s.readEntries(folder) })
	revisions := make([]string, len(entries))
	for i, e := range entries {
		revisions[i] = e.Revision
	}
	for _, revision := range fitting(remote, revisions) {
		if e := entries[slices.Index(revisions, revision)]; e.sound() {
			content := filepath.Join(e.folder, contentName)
			s.used.Store(content, e)
			return render.Source{Folder: content, Version: e.version()}, true
		}
	}
	return render.Source{}, false
}

func (s *Store) readEntries(source string) (entries []*entry) {
	listed, _ := s.files.ReadDir(source) // nothing of it has been pulled
	for _, item := range listed {
		e := &entry{folder: filepath.Join(source, item.Name())}
		text, err := s.files.ReadFile(filepath.Join(e.folder, recordName))
		if err != nil || json.Unmarshal(text, &e.record) != nil || hashName(e.Revision) != item.Name() {
			continue
		}
		e.sound = sync.OnceValue(func() bool {
			found, err := digestsOf(s.files.Sub(filepath.Join(e.folder, contentName)), s.thorough)
			return err == nil && found.Listing == e.Listing && (!s.thorough || found.Content == e.Content)
		})
		entries = append(entries, e)
	}
	return entries
}

// Holds implements render.Store.
func (s *Store) Holds(absolute string) bool { return files.Within(s.folder, absolute) }

// holder returns the entry that was handed out for a path, and the rest of the path; nil if there is none.
func (s *Store) holder(absolute string) (*entry, string) {
	if !s.Holds(absolute) {
		return nil, ""
	}
	for folder := range files.Ancestors(filepath.Join(absolute, recordName)) {
		if used, known := s.used.Load(folder); known {
			e, _ := used.(*entry)
			return e, absolute[len(folder):]
		}
	}
	return nil, ""
}

// Name implements render.Store.
func (s *Store) Name(absolute string) (string, bool) {
	e, rest := s.holder(absolute)
	if e == nil {
		return "", false
	}
	return e.Source + filepath.ToSlash(rest), true
}

// Origin returns the source and the version that a file was pulled from, or "" for a file that was not.
func (s *Store) Origin(absolute string) (source, version string) {
	if e, _ := s.holder(absolute); e != nil {
		return e.Source, e.version()
	}
	return "", ""
}
