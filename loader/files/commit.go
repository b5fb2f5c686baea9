package files

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// ErrNoCommit is the error for a ref that git does not know.
var ErrNoCommit = errors.New("it is no commit")

// AtRef returns a file system in which a repository is as it was at a ref's merge base with HEAD, or at the ref itself
// where a shallow clone has none. Files that git ignores stay, such as a chart's fetched dependencies. It works until ctx ends.
func (f *FS) AtRef(ctx context.Context, repository, ref string) (*FS, error) {
	g := gitClient{repository: repository}
	commit, err := g.commit(ctx, ref)
	if errors.Is(err, errNoAnswer) {
		return nil, ErrNoCommit
	} else if err != nil {
		return nil, err
	}
	// Each of the two questions goes through the whole work tree.
	listUntracked := sync.OnceValues(func() ([]string, error) { return g.list(ctx, "ls-files", "-z", "--others", "--exclude-standard") })
	go func() { _, _ = listUntracked() }()
	mergeBase, _ := g.line(ctx, "merge-base", commit, "HEAD")
	earlier, err := g.differences(ctx, cmp.Or(mergeBase, commit))
	if err != nil {
		return nil, err
	}
	untracked, err := listUntracked()
	for _, name := range untracked {
		path := filepath.Join(repository, name)
		earlier[path] = cmp.Or(earlier[path], absent)
	}
	return f.revert(repository, earlier), err
}

// BeforeStaged returns the absolute paths that are staged in a repository, and a file system in which
// they are as in HEAD. It works until ctx ends.
func (f *FS) BeforeStaged(ctx context.Context, repository string) (before *FS, staged []string, err error) {
	g := gitClient{repository: repository}
	head, err := g.commit(ctx, "HEAD")
	if errors.Is(err, errNoAnswer) {
		head, err = g.line(ctx, "hash-object", "-t", "tree", "--stdin") // before the first commit, the empty tree
	}
	if err != nil {
		return nil, nil, err
	}
	earlier, err := g.differences(ctx, "--cached", head)
	if err != nil {
		return nil, nil, err
	}
	for path := range earlier {
		staged = append(staged, path)
	}
	return f.revert(repository, earlier), staged, nil
}

// A submodule's earlier content is in another repository, and so counts as absent.
var gitModes = map[string]fs.FileMode{":100644": 0o644, ":100755": 0o755, ":120000": fs.ModeSymlink}

// differences returns, by absolute path, what a tree has wherever the work tree or the index may differ from it.
func (g gitClient) differences(ctx context.Context, args ...string) (map[string]*version, error) {
	fields, err := g.list(ctx, slices.Concat([]string{"diff-index", "-z", "--raw", "--no-abbrev", "--no-renames", "--ignore-submodules=dirty"}, args, []string{"--"})...)
	if err != nil {
		return nil, err
	}
	earlier, blobs := map[string]*version{}, g.blobs(ctx)
	for pair := range slices.Chunk(fields, 2) {
		// :OLD-MODE NEW-MODE OLD-ID NEW-ID STATUS, and then the name.
		words, path := strings.Fields(pair[0]), filepath.Join(g.repository, pair[1])
		earlier[path] = absent
		if mode, existed := gitModes[words[0]]; existed {
			content := sync.OnceValues(func() ([]byte, error) { return blobs.read(words[2]) })
			earlier[path] = &version{name: filepath.Base(path), mode: mode, content: content}
		}
	}
	return earlier, nil
}
