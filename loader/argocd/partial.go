package argocd

import (
	"context"
	"path"
	"path/filepath"
	"strings"

	"github.com/replicalint/replicalint/loader/argocd/appset"
	"github.com/replicalint/replicalint/loader/render"
)

// claimPartial claims what the Applications of a generator that cannot be run would deploy otherwise than it stands.
// A kustomization or folder that they leave as it is can still be judged by itself.
func (a *application) claimPartial(ctx context.Context, output *render.Output) {
	for _, named := range a.sources() {
		found, problem := named.find()
		if problem != nil {
			continue
		}
		for _, folder := range named.possibleFolders(a.listingOf(ctx, found.Folder)) {
			s := a.source(named.written)
			s.root = found.Folder
			s.folder = filepath.Join(found.Folder, filepath.FromSlash(folder))
			unit := s.unitInFolder(ctx)
			if s.tool() == helmTool || s.notRenderedReason() != nil || len(a.ignored()) > 0 || s.editsKustomization() {
				output.Claims = append(output.Claims, unit.Claims...)
			} else {
				output.Deploys = append(output.Deploys, unit.Claims...)
			}
		}
	}
}

// possibleFolders returns those that a path with placeholders may name. One that is all unknown names none.
func (s *source) possibleFolders(in *listing) []string {
	pattern := path.Clean(appset.Glob(s.path().Text()))
	if pattern == "." {
		return []string{pattern}
	}
	if strings.Trim(pattern, "*/") == "" {
		return nil
	}
	return in.folders(pattern)
}

func (s *source) editsKustomization() bool {
	options := s.settings.below("kustomize")
	for _, key := range []string{"replicas", "patches", "components", "commonLabels"} {
		if saysSomething(options.get(key)) {
			return true
		}
	}
	return false
}
