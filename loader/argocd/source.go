package argocd

import (
	"context"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"github.com/replicalint/replicalint/loader/argocd/appset"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// source is one source of an Application.
type source struct {
	*application
	written  manifest.Field
	settings settings
	// root is that of the repository or chart, and folder where path leads. Both are absolute, once found.
	root, folder string
	// overrides are the .argocd-source files.
	overrides []*manifest.File
}

func (a *application) source(written manifest.Field) *source {
	return &source{application: a, written: written, settings: settings{written}}
}

func (s *source) path() manifest.Field { return s.written.Get("path") }

// at is the field that says what is deployed.
func (s *source) at() manifest.Field {
	if chart := s.written.Get("chart"); chart.Text() != "" {
		return chart
	}
	return s.path()
}

func (s *source) remote() manifest.Remote {
	url, chart, revision := s.written.Get("repoURL").Text(), s.written.Get("chart").Text(), s.written.Get("targetRevision").Text()
	switch {
	case chart == "" && !strings.HasPrefix(url, "oci://"):
		return appset.GitRemote(url, revision)
	case chart == "":
		url, chart = path.Split(strings.TrimSuffix(url, "/"))
	case !strings.Contains(url, "://"):
		url = "oci://" + url
	}
	return manifest.Remote{Kind: manifest.ChartRemote, URL: strings.TrimSuffix(url, "/"), Chart: chart, Version: revision}
}

// find returns where the source's repository or chart is.
func (s *source) find() (render.Source, *manifest.Problem) {
	url := s.written.Get("repoURL")
	if problem := filledLater(s.written, url); problem != nil {
		return render.Source{}, problem
	}
	if url.Text() == "" {
		return render.Source{}, manifest.NewNotRendered(url.Locate(), "its source has no repoURL", "name the repository, without which Argo CD deploys nothing")
	}
	return s.inputs.Find(s.remote(), s.from, url.Locate)
}

func (s *source) unit(ctx context.Context) *render.Unit {
	found, problem := s.find()
	if problem == nil {
		problem = s.enter(found.Folder)
	}
	if problem != nil {
		unit := render.FailedUnit(problem)
		unit.Scope.Sources = s.referredFiles()
		return unit
	}
	unit := s.unitInFolder(ctx)
	unit.Scope.Version = found.Version
	unit.Render = s.inputs.Relocating(unit.Render, s.at().Locate)
	return unit
}

func (s *source) enter(root string) *manifest.Problem {
	s.root, s.folder = root, root
	if s.written.Get("chart").Text() != "" {
		return nil
	}
	if problem := filledLater(s.path()); problem != nil {
		return problem
	}
	name := s.path().Text()
	s.folder = filepath.Join(root, filepath.FromSlash(name))
	if !files.Within(root, s.folder) || !s.inputs.Files.IsFolder(s.folder) {
		return manifest.NewNotRendered(s.path().Locate(), manifest.Shorten(name, 200)+" is not a folder of its source",
			"correct the path, which starts at the repository's root")
	}
	return nil
}

// unitInFolder claims what the folder holds even if it cannot be rendered, so that no defaults are judged in its place.
func (s *source) unitInFolder(ctx context.Context) *render.Unit {
	problem := s.readOverrides()
	var unit *render.Unit
	switch s.tool() {
	case helmTool:
		unit = s.helmUnit()
	case kustomizeTool:
		unit = s.kustomizeUnit()
	default:
		unit = s.directoryUnit(ctx)
	}
	if problem == nil {
		problem = s.notRenderedReason()
	}
	if problem != nil {
		unit.Render = render.Failing(problem)
		unit.Fallback = nil
	}
	unit.Scope.Sources = append(s.overrides, unit.Scope.Sources...)
	return unit
}

// notRenderedReason returns what keeps a source from being rendered, whatever its folder holds.
func (s *source) notRenderedReason() *manifest.Problem {
	if hydrator := s.spec.Get("sourceHydrator"); hydrator.Set() {
		return manifest.NewNotRendered(hydrator.Locate(), "sourceHydrator deploys from another branch", "check the branch that holds the hydrated manifests")
	}
	if plugin := s.settings.get("plugin"); plugin.Set() {
		return manifest.NewNotRendered(plugin.Locate(), "a plugin of Argo CD renders it", "pipe the plugin's output into replicalint check -")
	}
	if named := s.namedTools(); len(named) > 1 {
		return manifest.NewNotRendered(s.settings.get(string(named[1])).Locate(), fmt.Sprintf("its source sets both %s and %s", named[0], named[1]),
			"keep one, since Argo CD refuses a source with two")
	}
	return nil
}
