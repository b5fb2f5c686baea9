package store

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
)

// The names of a fetch's bare repository and archive in its scratch folder.
const bareName, archiveName = "repository", "revision.tar"

func (f *fetch) git(ctx context.Context, arguments ...string) (string, error) {
	return f.run(ctx, "git", append([]string{"--git-dir=" + bareName, "-c", "gc.auto=0", "-c", "maintenance.auto=false"}, arguments...)...)
}

// getRevision makes no checkout, so that no hook or filter runs on what arrives.
func (f *fetch) getRevision(ctx context.Context) error {
	if _, err := f.git(ctx, "init", "--quiet", "--bare", "--template="); err != nil {
		return err
	}
	fetched, err := f.fetchRevision(ctx)
	if err != nil {
		return err
	}
	commit, err := f.git(ctx, "rev-parse", "--verify", fetched+"^{commit}")
	if err != nil {
		return err
	}
	f.record.Commit = strings.TrimSpace(commit)
	return f.unpackCommit(ctx)
}

// fetchRevision returns the name that the revision has in the bare repository.
func (f *fetch) fetchRevision(ctx context.Context) (name string, err error) {
	f.record.Revision = revisionOf(f.remote)
	wanted := f.record.Revision
	switch {
	case rangeOf(f.remote) != nil:
		if f.record.Revision, err = f.highestTag(ctx); err != nil {
			return "", err
		}
		wanted = "refs/tags/" + f.record.Revision
	case shortCommit().MatchString(wanted):
		// No server looks up a part of a commit's id.
		_, err = f.git(ctx, "fetch", "--quiet", "--tags", "--", f.address, "refs/heads/*:refs/heads/*")
		return wanted, err
	}
	_, err = f.git(ctx, "fetch", "--quiet", "--depth=1", "--no-tags", "--", f.address, wanted)
	return "FETCH_HEAD", err
}

func (f *fetch) highestTag(ctx context.Context) (string, error) {
	listed, err := f.git(ctx, "ls-remote", "--tags", "--refs", "--", f.address)
	if err != nil {
		return "", err
	}
	var tags []string
	for word := range strings.FieldsSeq(listed) {
		if tag, isTag := strings.CutPrefix(word, "refs/tags/"); isTag {
			tags = append(tags, tag)
		}
	}
	fit := fitting(f.remote, tags)
	if len(fit) == 0 {
		return "", errors.New("no tag is in that range")
	}
	return fit[0], nil
}

func (f *fetch) unpackCommit(ctx context.Context) error {
	// These win over the commit's own attributes, so that the archive has every file as it was committed.
	attributes := []byte("* -export-ignore -export-subst -filter -text -ident\n")
	info := filepath.Join(bareName, "info")
	if err := errors.Join(f.scratch.MkdirAll(info, 0o777), f.scratch.WriteFile(filepath.Join(info, "attributes"), attributes, 0o666)); err != nil {
		return err
	}
	if _, err := f.git(ctx, "archive", "--format=tar", "--prefix=top/", "--output="+archiveName, f.record.Commit); err != nil {
		return err
	}
	archive, err := f.scratch.Open(archiveName)
	if err != nil {
		return err
	}
	defer archive.Close()
	return unpack(archive, f.content)
}
