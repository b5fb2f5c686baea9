package argocd

import (
	"github.com/replicalint/replicalint/loader/argocd/appset"
	"github.com/replicalint/replicalint/loader/manifest"
)

// templateOrigin leads from a generated Application into its set. The line is shared, so no fix may change it.
type templateOrigin struct {
	set       manifest.Field
	generator manifest.Path
	// patch is the filled templatePatch.
	patch string
}

func (o templateOrigin) Locate(_ *manifest.Object, path manifest.Path) manifest.Location {
	return o.field(path).Locate().Unfixable()
}

func (o templateOrigin) Spelling(_ *manifest.Object, path manifest.Path) manifest.Spelling {
	return o.field(path).Spelling()
}

// field returns the last of the templates and the patch that sets a path.
func (o templateOrigin) field(path manifest.Path) manifest.Field {
	patches, _ := replaced(o.set.At(appset.PatchPath), o.patch).Inline() // it has been applied, so it parses
	for _, layer := range append(patches, o.set.At(o.generator).Get("template")) {
		if field := layer.At(path); field.Set() {
			return field
		}
	}
	return o.set.At(appset.TemplatePath).At(path)
}
