package helmfile

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// chartSource is where a release's chart is.
type chartSource struct {
	render.Source
	// packaged marks one from a Helm repository, which cannot be a folder of manifests.
	packaged bool
}

func (r *release) findChart() (source chartSource, err error) {
	at := r.chartField()
	alias, name, inRepository := strings.Cut(r.chart, "/")
	switch unknown := gotmpl.UnknownIn(r.chart); {
	case unknown != gotmpl.Known:
		return source, unknownProblem(at, "the chart's name", unknown)
	case r.chart == "":
		return source, notRendered(at, "the release has no chart", "give it one, or inherit a template that does")
	case strings.HasPrefix(r.chart, "oci://"):
		last := strings.LastIndexByte(r.chart, '/')
		return r.inRepository(r.chart[:last], r.chart[last+1:])
	case isURL(r.chart):
		source.Folder, err = r.folder.fetched(r.chart, at)
		return source, err
	}
	switch kind := r.folder.Kind(r.chart); {
	case kind == gotmpl.File || kind == gotmpl.Directory:
		source.Folder = r.inputs.Files.Resolve(r.folder.resolve(r.chart))
		return source, nil
	case kind == gotmpl.Outside:
		return source, outsideProblem(r.chart, at)
	case !inRepository || alias == "" || alias == "." || alias == "..":
		return source, notRendered(at, "the chart "+shown(r.chart)+" does not exist", "correct the path, which starts at the helmfile's folder")
	}
	return r.byAlias(alias, name)
}

func (r *release) byAlias(alias, name string) (source chartSource, err error) {
	if folder, mapped := r.inputs.Mapped(alias, name); mapped {
		return chartSource{Source: render.Source{Folder: folder}, packaged: true}, nil
	}
	url, at := r.repositories()[alias], r.chartField()
	switch unknown := gotmpl.UnknownIn(url); {
	case url == "":
		return source, notRendered(at, fmt.Sprintf("%s is no folder, and no repository of the helmfile", shown(alias)),
			fmt.Sprintf("declare it under repositories, or map it in .replicalint.yaml: sources: [{url: %q, path: FOLDER}]", shown(alias)))
	case unknown != gotmpl.Known:
		return source, notRendered(at, fmt.Sprintf("the URL of %s depends on %s", shown(alias), unknown.Source()),
			fmt.Sprintf("map it in .replicalint.yaml: sources: [{url: %q, path: FOLDER}]", shown(alias)))
	case strings.HasPrefix(url, "git+") || strings.HasPrefix(url, "file://"):
		folder, err := r.folder.fetched(url, at)
		return chartSource{Source: render.Source{Folder: filepath.Join(folder, name)}, packaged: true}, err
	}
	return r.inRepository(url, name)
}

// repositories returns the URL of each alias.
func (s *state) repositories() map[string]string {
	urls := map[string]string{}
	for _, repository := range s.fields.items("repositories") {
		url := repository.get("url").text()
		if gotmpl.UnknownIn(url) != gotmpl.Known {
			url = render.ShownURL(url) // often only its password is unknown
		}
		if repository.get("oci").text() == "true" {
			url = "oci://" + strings.TrimPrefix(url, "oci://")
		}
		urls[repository.get("name").text()] = url
	}
	return urls
}

func (r *release) inRepository(url, name string) (chartSource, error) {
	name, _, _ = strings.Cut(name, "@")
	name, tag, _ := strings.Cut(name, ":")
	remote := manifest.Remote{Kind: manifest.ChartRemote, URL: url, Chart: name, Version: cmp.Or(tag, r.lockedVersion(url, name), r.version)}
	if _, mapped := r.inputs.Mapped(url, name); !mapped && gotmpl.UnknownIn(remote.Version) != gotmpl.Known {
		return chartSource{}, unknownProblem(r.spec.last("version"), "the chart's version", gotmpl.UnknownIn(remote.Version))
	}
	source, problem := r.inputs.Find(remote, r.file, r.chartField().locate)
	if problem != nil {
		return chartSource{}, problem
	}
	return chartSource{Source: source, packaged: true}, nil
}

// lockedVersion returns the version that helmfile deps wrote down for a chart, if it meets the release's.
func (r *release) lockedVersion(url, name string) string {
	stem := strings.TrimSuffix(filepath.Base(r.file.Path), templateSuffix)
	path := r.folder.resolve(cmp.Or(r.fields.text("lockFilePath"), strings.TrimSuffix(stem, filepath.Ext(stem))+".lock"))
	wanted, err := semver.NewConstraint(cmp.Or(r.version, "*"))
	if err != nil || !r.inputs.Files.IsFile(path) {
		return ""
	}
	for _, locked := range r.folder.file(path).Whole().Value().Get("dependencies").Items() {
		version, err := semver.NewVersion(locked.Get("version").Text())
		if err == nil && locked.Get("name").Is(name) && render.NormalURL(locked.Get("repository").Text()) == render.NormalURL(url) && wanted.Check(version) {
			return version.Original()
		}
	}
	return ""
}

// claims returns what a release names although it is not rendered, so that none of it is judged as it stands.
func (r *release) claims() []*manifest.File {
	chart := action().ReplaceAllString(cmp.Or(r.chart, r.chartField().text()), "*")
	claims := slices.Concat(r.files, r.folder.chartsLike(chart, r.repositories()))
	for _, way := range r.chartField().ways[1:] {
		claims = append(claims, r.folder.chartsLike(way.Text(), r.repositories())...)
	}
	for _, key := range patchKeys {
		for _, entry := range r.spec.items(key) {
			claims = append(claims, r.folder.filesLike(entry.text())...)
		}
	}
	if gotmpl.UnknownIn(r.chart) != gotmpl.Known || r.chart == "" {
		return claims
	}
	if source, err := r.findChart(); err == nil {
		claims = append(claims, r.unitOf(source, helm.Request{}).Claims...)
	}
	return claims
}
