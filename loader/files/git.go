package files

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/config"
	"github.com/go-git/go-git/v5/plumbing/format/index"
)

// This file is all that reads git's own state. None of it comes with a change, and none of it is shown.

// readGit returns one of git's own files, or nothing if it is not there.
func (f *FS) readGit(path string) []byte {
	if !filepath.IsAbs(path) {
		return nil
	}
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

func (f *FS) readConfig(path string) *config.Config {
	settings := config.New()
	_ = config.NewDecoder(bytes.NewReader(f.readGit(path))).Decode(settings) // git itself stops at a broken one
	return settings
}

// Remotes returns the URLs of a repository's remotes.
func (f *FS) Remotes(repository string) (urls []string) {
	_, common := f.gitFolders(repository)
	for _, remote := range f.readConfig(filepath.Join(common, "config")).Section("remote").Subsections {
		urls = append(urls, remote.OptionAll("url")...)
	}
	return urls
}

// excludeFiles returns the patterns that git keeps outside the tree: the user's own, then the repository's.
func (f *FS) excludeFiles(repository string) [][]byte {
	_, common := f.gitFolders(repository)
	home, _ := os.UserHomeDir() // with none, nothing is found there
	userFolder := filepath.Join(cmp.Or(os.Getenv("XDG_CONFIG_HOME"), filepath.Join(home, ".config")), "git")
	users := filepath.Join(userFolder, "ignore")
	for _, path := range []string{filepath.Join(userFolder, "config"), filepath.Join(home, ".gitconfig"), filepath.Join(common, "config")} {
		users = cmp.Or(f.readConfig(path).Section("core").Option("excludesFile"), users)
	}
	if rest, inHome := strings.CutPrefix(users, "~/"); inHome {
		users = filepath.Join(home, rest)
	}
	return [][]byte{f.readGit(users), f.readGit(filepath.Join(common, "info", "exclude"))}
}

// tracked returns the absolute paths in a repository's index, and the folders above them.
func (f *FS) tracked(repository string) map[string]bool {
	own, _ := f.gitFolders(repository)
	var staged index.Index
	// The entries come before the extensions, some of which the decoder does not know.
	_ = index.NewDecoder(bytes.NewReader(f.readGit(filepath.Join(own, "index")))).Decode(&staged)
	tracked := make(map[string]bool, len(staged.Entries))
	for _, entry := range staged.Entries {
		for path := filepath.Join(repository, entry.Name); !tracked[path]; path = filepath.Dir(path) {
			tracked[path] = true
		}
	}
	return tracked
}
