package files

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// layOut writes files, and links whose content starts with "->", in a new folder.
func layOut(t *testing.T, tree map[string]string) string {
	t.Helper()
	top, err := filepath.EvalSymlinks(t.TempDir())
	for name, content := range tree {
		path := filepath.Join(top, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755))
		if target, isLink := strings.CutPrefix(content, "->"); isLink {
			err = errors.Join(err, os.Symlink(strings.ReplaceAll(target, "TOP", top), path))
		} else {
			err = errors.Join(err, os.WriteFile(path, []byte(content), 0o644))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return top
}

func TestNothingOutsideTheRepositoryIsRead(t *testing.T) {
	top := layOut(t, map[string]string{
		"private.txt": "private", "repo-2/a.txt": "private", "repo/.git/config": "private", "repo/deep/er/a.txt": "public", "repo/deep/b.txt": "public",
		"repo/up": "->..", "repo/absolute": "->TOP/private.txt", "repo/twice": "->absolute", "repo/git": "->.git", "repo/loop": "->loop",
		"repo/near": "->deep/er", "repo/back": "->near/../b.txt", "repo/round": "->../repo/deep/b.txt", "repo/whole": "->TOP/repo/deep/b.txt",
	})
	repository := newFS(&disk{}, filepath.Join(top, "repo"))
	for _, name := range []string{"../private.txt", "../repo-2/a.txt", "up/private.txt", "absolute", "twice", ".git/config", "git/config"} {
		for _, from := range []*FS{repository, repository.NamedInputs("absolute", "up", "git")} {
			if content, err := from.ReadFile(name); !errors.Is(err, ErrOutside) {
				t.Errorf("%s gave %q, %v", name, content, err)
			}
		}
	}
	for _, name := range []string{"near/a.txt", "back", "round", "whole"} {
		if content, err := repository.ReadFile(name); string(content) != "public" {
			t.Errorf("%s gave %q, %v", name, content, err)
		}
	}
	if _, err := repository.ReadFile("loop"); !errors.Is(err, ErrNotRegular) {
		t.Errorf("a loop gave %v", err)
	}
	named := repository.Named("../private.txt")
	if !named.IsFile("../private.txt") || named.IsFile("../repo-2/a.txt") {
		t.Error("naming a file must open that file, and no other")
	}
}

func TestListedFilesReadAsAnyOther(t *testing.T) {
	top := layOut(t, map[string]string{
		"out.txt": "private", "in/empty": "", "in/small": "a", "in/exact": strings.Repeat("b", smallFileBytes),
		"in/large": strings.Repeat("c", 3*smallFileBytes), "in/link": "->small", "in/leaves": "->../out.txt",
	})
	folder := newFS(&disk{}, filepath.Join(top, "in"))
	for _, name := range []string{"empty", "small", "exact", "large", "link", "leaves", "absent"} {
		want, wantErr := folder.ReadFile(name)
		folder.ReadListed(folder.Abs(name), func(got []byte, err error) {
			if !bytes.Equal(got, want) || (err == nil) != (wantErr == nil) {
				t.Errorf("%s: %d bytes, %v; want %d, %v", name, len(got), err, len(want), wantErr)
			}
		})
	}
}

func TestATreeAndEditsStandInForTheDisk(t *testing.T) {
	top := layOut(t, map[string]string{".git/config": "[remote \"origin\"]\nurl = git@example.com:a/b\n", "a": "now", "new": "now"})
	now := newFS(&disk{}, top)
	earlier := now.WithTree(top, fstest.MapFS{"a": {Data: []byte("then")}, "out": {Data: []byte("/etc/hosts"), Mode: fs.ModeSymlink}})
	for want, from := range map[string]*FS{"now": now, "then": earlier, "edited": now.With(map[string][]byte{"a": []byte("edited")})} {
		if got, err := from.ReadFile("a"); string(got) != want {
			t.Errorf("got %q, %v; want %s", got, err, want)
		}
	}
	if earlier.IsFile("new") || earlier.IsFile("out") || len(earlier.Remotes(top)) != 1 {
		t.Error("a tree must hide the disk, keep its links inside, and keep the repository's remotes")
	}
}
