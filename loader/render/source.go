package render

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Mapping says that a folder stands for a URL, a Helmfile repository's alias, or an absolute folder.
type Mapping struct {
	URL string
	// Folder is absolute.
	Folder string
}

// Store holds the sources that have been pulled.
type Store interface {
	// Find returns the folder of a chart, or the root of a Git repository.
	Find(manifest.Remote) (source Source, found bool)
	// Holds reports whether an absolute path lies in the store.
	Holds(path string) bool
	// Name spells an absolute path that lies in the store by its source.
	Name(path string) (name string, pulled bool)
}

// Source is where a remote's files are.
type Source struct {
	// Folder is absolute: a chart's own, or a Git repository's root.
	Folder string
	// Version is the one that the store supplied.
	Version string
}

// Checkout returns the root of the checkout that a file is in.
func (in *Inputs) Checkout(file *manifest.File) string {
	if file.Path == "" {
		return in.Files.Boundary(in.Files.WorkingFolder())
	}
	return in.Files.Boundary(filepath.Dir(file.Path))
}

// Find looks for a remote source: this checkout, then the configuration's mappings, then the store.
// The file says which checkout is meant. The problem of a missing source sits where at says, which is asked only then.
func (in *Inputs) Find(remote manifest.Remote, from *manifest.File, at func() manifest.Location) (Source, *manifest.Problem) {
	if checkout := in.Checkout(from); remote.Kind == manifest.GitRemote && slices.Contains(in.remotesOf(checkout), NormalURL(remote.URL)) {
		return Source{Folder: checkout}, nil
	}
	if folder, mapped := in.Mapped(remote.URL, remote.Chart); mapped {
		return Source{Folder: folder}, nil
	}
	if folder := in.localRepository(remote, from); folder != "" {
		return Source{Folder: folder}, nil
	}
	shown := ShownURL(remote.URL)
	if manifest.IsPlaceholder(remote.URL + remote.Chart) {
		return Source{}, manifest.NewNotRendered(at(), "its source is filled in later", "nothing is needed if its counts are checked elsewhere")
	}
	if in.Store != nil {
		if source, found := in.Store.Find(remote); found {
			return source, nil
		}
	}
	problem := manifest.NewNotRendered(at(), shown+" is not in this checkout",
		fmt.Sprintf("run replicalint pull, or map it in .replicalint.yaml: sources: [{url: %q, path: FOLDER}]", shown))
	if remote.Chart != "" {
		problem.Message = fmt.Sprintf("the chart %s of %s", manifest.Shorten(remote.Chart, 100), problem.Message)
	}
	problem.Remote = &remote
	return Source{}, problem
}

// localRepository returns the folder that a Git source names by a file:// URL, or by a path from the checkout's root, or "".
func (in *Inputs) localRepository(remote manifest.Remote, from *manifest.File) string {
	path, isFileURL := strings.CutPrefix(remote.URL, "file://")
	if remote.Kind != manifest.GitRemote || (!isFileURL && !strings.HasPrefix(path, ".")) {
		return ""
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(in.Checkout(from), path)
	}
	if !in.Files.IsFolder(path) {
		return ""
	}
	return in.Files.Resolve(path)
}

// Mapped returns the folder that the configuration gives for a URL or alias. With a chart, that is FOLDER/CHART if it exists.
func (in *Inputs) Mapped(url, chart string) (folder string, mapped bool) {
	for _, mapping := range in.Mappings {
		switch normal := NormalURL(mapping.URL); {
		case chart != "" && normal == NormalURL(strings.TrimSuffix(url, "/")+"/"+chart):
			return mapping.Folder, true // as an OCI chart's own URL is written
		case normal != NormalURL(url):
		case filepath.IsLocal(chart) && in.Files.IsFolder(filepath.Join(mapping.Folder, chart)):
			return filepath.Join(mapping.Folder, chart), true
		default:
			return mapping.Folder, true
		}
	}
	return "", false
}

func (in *Inputs) remotesOf(checkout string) []string {
	return in.remotes.Get(checkout, func() []string {
		urls := in.Files.Remotes(checkout)
		for i, url := range urls {
			urls[i] = NormalURL(url)
		}
		return urls
	})
}

var (
	schemeAndUser = manifest.Pattern(`^([a-zA-Z][a-zA-Z0-9+.-]*://)?([^/]*@)?`)
	// After the host comes a scheme's usual port, or the colon of git@host:path.
	usualPortOrColon = manifest.Pattern(`^([^/:]+)(:(22|80|443)/|:/?([^0-9]|[0-9]+[^0-9/]))`)
)

// NormalURL gives all spellings of one repository's URL the same text.
func NormalURL(url string) string {
	url = schemeAndUser().ReplaceAllString(strings.ToLower(strings.TrimSpace(url)), "")
	url = usualPortOrColon().ReplaceAllString(url, "$1/$4")
	return strings.TrimSuffix(strings.TrimRight(url, "/"), ".git")
}

var credentials = manifest.Pattern(`^(https?://|oci://)[^/]*@|^([a-zA-Z+]+://[^/:@]*):[^/]*(@)`)

// ShownURL returns a URL for a message, without a password, a token or a query.
func ShownURL(url string) string {
	url, _, _ = strings.Cut(url, "?")
	return manifest.Shorten(credentials().ReplaceAllString(url, "$1$2$3"), 200)
}
