package kustomize

import (
	"cmp"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// absence is a part of a kustomization that is not to be had offline.
type absence struct {
	*manifest.Problem
	// onlyAdds is true of a resource, which cannot change the others as a component or a transformer can.
	onlyAdds bool
}

var (
	// The forms that kustomize hands to git or fetches, even where a local folder has that name.
	remoteEntry = manifest.Pattern(`(?i)^(git::|[a-z][a-z0-9+.-]*://|[a-z][a-z0-9-]*@|github\.com[/:])`)
	// As kustomize does: the repository ends after _git/NAME, at "//", at ".git", or after two segments.
	repositorySplits = []func() *regexp.Regexp{
		manifest.Pattern(`^(.*?_git/[^/]*)(.*)`), manifest.Pattern(`^(.*?)//(.*)`),
		manifest.Pattern(`^(.*?\.git)(/.*|$)`), manifest.Pattern(`^([^/]+/[^/]+)(.*)`),
	}
	hostAndRest = manifest.Pattern(`^(file://|[a-zA-Z]+://[^/]*/|[^/:]*[/:])(.*)`)
	rawFile     = manifest.Pattern(`^https://(?:raw\.githubusercontent\.com/([^/]+/[^/]+)|github\.com/([^/]+/[^/]+)/raw)/(?:refs/(?:heads|tags)/)?([^/]+)/(.+)`)
	plainFile   = manifest.Pattern(`(?i)^https?://.*(\.(ya?ml|json)$|/releases/(latest/)?download/)`)
)

func isRemote(entry string) bool { return remoteEntry().MatchString(entry) }

// parseRemote returns the Git repository that an entry names, and the path in it. A file on a web server is in none.
func parseRemote(entry string) (remote manifest.Remote, inside string, inRepository bool) {
	entry, query, _ := strings.Cut(strings.TrimPrefix(entry, "git::"), "?")
	if raw := rawFile().FindStringSubmatch(entry); raw != nil {
		return manifest.Remote{Kind: manifest.GitRemote, URL: "https://github.com/" + raw[1] + raw[2], Version: raw[3]}, raw[4], true
	}
	parts := hostAndRest().FindStringSubmatch(entry)
	if parts == nil || plainFile().MatchString(entry) {
		return remote, "", false
	}
	host := parts[1]
	if strings.HasPrefix(strings.ToLower(host), "github.com") {
		host = "https://github.com/"
	}
	values, _ := url.ParseQuery(query) // as in kustomize, a query that does not parse names no revision
	for _, split := range repositorySplits {
		if match := split().FindStringSubmatch(parts[2]); match != nil {
			version := cmp.Or(values.Get("ref"), values.Get("version"))
			return manifest.Remote{Kind: manifest.GitRemote, URL: host + match[1], Version: version}, strings.TrimPrefix(match[2], "/"), true
		}
	}
	return remote, "", false
}

// localName returns an entry of a list as a local path, or "" for a remote one that is not to be had.
func (k *kustomization) localName(entry manifest.Field, list string) string {
	if !isRemote(entry.Text()) || strings.Contains(entry.Text(), "\n") {
		return entry.Text()
	}
	if k.remotes == nil {
		k.remotes = map[string]string{}
	}
	found, problem := k.findRemote(entry)
	if problem == nil {
		k.remotes[entry.Text()] = k.nameOf(found)
		return k.nameOf(found)
	}
	k.remotes[entry.Text()] = ""
	k.addAbsent(entry, problem, list == "resources" || list == "bases")
	return ""
}

func (k *kustomization) addAbsent(entry manifest.Field, problem *manifest.Problem, onlyAdds bool) {
	if address, _, _ := strings.Cut(entry.Text(), "?ref="); render.ShownURL(address) != address {
		problem.Excerpt = manifest.Excerpt{} // it may hold a password
	}
	k.absent = append(k.absent, absence{Problem: problem, onlyAdds: onlyAdds})
}

func (k *kustomization) findRemote(entry manifest.Field) (string, *manifest.Problem) {
	remote, inside, inRepository := parseRemote(entry.Text())
	if !inRepository {
		return k.findDownload(entry)
	}
	source, problem := k.renderer.inputs.Find(remote, k.file, entry.Locate)
	if problem != nil {
		return "", problem
	}
	found, shown := filepath.Join(source.Folder, filepath.Join(string(filepath.Separator), inside)), render.ShownURL(remote.URL)
	if _, exists := k.memberAt(found); !exists || files.Within(found, k.folder()) {
		return "", manifest.NewNotRendered(entry.Locate(), "the copy of "+shown+" does not have what this names",
			"if it names another revision, copy that into the repository and list it by its path")
	}
	return found, nil
}

func (k *kustomization) findDownload(entry manifest.Field) (string, *manifest.Problem) {
	inputs, shown := k.renderer.inputs, render.ShownURL(entry.Text())
	address, _, _ := strings.Cut(entry.Text(), "?")
	folderURL, name := path.Split(address)
	if folder, mapped := inputs.Mapped(folderURL, ""); mapped && inputs.Files.IsFile(filepath.Join(folder, name)) {
		return filepath.Join(folder, name), nil
	}
	return "", manifest.NewNotRendered(entry.Locate(), shown+" is not in this checkout",
		`download it, and map its folder in .replicalint.yaml: sources: [{url: "`+render.ShownURL(folderURL)+`", path: FOLDER}]`)
}
