package kustomize

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// Nobody edits a base that was pulled, so what would be reported in it sits on the entry with its URL.

// firstRemote returns the first entry with a URL that was found. It is unset if there is none.
func firstRemote(all []*kustomization) manifest.Field {
	for _, k := range all {
		for _, member := range k.members() {
			if member.remote.Set() {
				return member.remote
			}
		}
	}
	return manifest.Field{}
}

func (o *origin) relocate(document *manifest.Document, first manifest.Field) {
	o.root.renderer.inputs.Relocate(&render.Output{Documents: []*manifest.Document{document}}, func() manifest.Location {
		for _, object := range document.Objects() {
			if h := o.historyOf(object); h != nil && h.remote.Set() {
				return h.remote.Locate()
			}
		}
		return first.Locate()
	})
}

func (k *kustomization) relocateProblems(all []*kustomization, output render.Output, err error) (render.Output, error) {
	remote := firstRemote(all)
	if !remote.Set() {
		return output, err
	}
	k.renderer.inputs.Relocate(&render.Output{Problems: output.Problems}, remote.Locate)
	return output, k.renderer.inputs.RelocateFailure(err, remote.Locate)
}
