package files

import (
	"bytes"
	"io"
	"path/filepath"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/config"
)

// This file is all that reads git's own state. None of it comes with a change, and none of it is shown.

// readGit returns a file below a .git, or nothing if it is not there.
func (f *FS) readGit(path string) []byte {
	file, err := f.host.open(path, path)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }() // it was only read
	content, _ := io.ReadAll(file)      // a folder has none
	return content
}

// gitFolders returns a repository's own .git folder, and the one that it shares with other work trees.
func (f *FS) gitFolders(repository string) (own, common string) {
	from := func(folder string, pointer []byte) string {
		path := strings.TrimSpace(string(pointer))
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(folder, path)
	}
	own = filepath.Join(repository, gitFolder)
	if pointer, isFile := bytes.CutPrefix(f.readGit(own), []byte("gitdir:")); isFile {
		own = from(repository, pointer)
	}
	return own, from(own, f.readGit(filepath.Join(own, "commondir")))
}

// Remotes returns the URLs of a repository's remotes.
func (f *FS) Remotes(repository string) (urls []string) {
	_, common := f.gitFolders(repository)
	settings := config.New()
	if config.NewDecoder(bytes.NewReader(f.readGit(filepath.Join(common, "config")))).Decode(settings) != nil {
		return nil
	}
	for _, remote := range settings.Section("remote").Subsections {
		urls = append(urls, remote.OptionAll("url")...)
	}
	return urls
}
