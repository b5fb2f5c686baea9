package argocd

import (
	"encoding/json"
	"strings"

	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

func (s *source) kustomizeUnit() *render.Unit {
	options := s.settings.below("kustomize")
	if !s.overlays.HasKustomization(nil, s.folder) {
		return render.FailedUnit(manifest.NewNotRendered(s.at().Locate(), manifest.Shorten(s.at().Text(), 200)+" has no kustomization",
			"add one, or remove the source's kustomize settings"))
	}
	unit := s.overlays.Unit(kustomize.Request{Folder: s.folder, From: s.from, At: s.at(), Edits: s.edits(options)})
	if problem := filledLater(options.get("replicas"), options.get("patches"), options.get("components")); problem != nil {
		unit.Render = render.Failing(problem)
		unit.Fallback = nil
	}
	return unit
}

func (s *source) edits(options settings) kustomize.Edits {
	edits := kustomize.Edits{
		Namespace: options.get("namespace"), NamePrefix: options.get("namePrefix"), NameSuffix: options.get("nameSuffix"),
		Patches: kustomize.List(options.get("patches")), Replicas: kustomize.List(options.get("replicas")),
		Components: kustomize.List(options.get("components")), IgnoreMissingComponents: isTrue(options.get("ignoreMissingComponents")),
		Annotations: options.get("commonAnnotations"),
	}
	if isTrue(options.get("commonAnnotationsEnvsubst")) {
		edits.Annotations = s.expanded(edits.Annotations)
	}
	for _, labels := range options.below("commonLabels") {
		if labels.Len() > 0 {
			edits.Labels = append(edits.Labels, kustomize.Label{
				Pairs: s.expanded(labels), IncludeSelectors: !isTrue(options.get("labelWithoutSelector")), IncludeTemplates: isTrue(options.get("labelIncludeTemplates")),
			})
		}
	}
	for _, image := range options.get("images").Items() {
		edits.Images = append(edits.Images, replaced(image, parseImage(s.expand(image.Text()))))
	}
	return edits
}

// expanded returns a mapping of strings with the build environment filled in.
func (s *source) expanded(mapping manifest.Field) manifest.Field {
	filled := map[string]string{}
	for key, value := range mapping.Entries() {
		filled[key] = s.expand(value.Text())
	}
	return replaced(mapping, filled)
}

// replaced returns a field that stands where another does, with other content.
func replaced[T string | map[string]string](field manifest.Field, content T) manifest.Field {
	text, _ := json.Marshal(map[string]T{"content": content}) // strings cannot fail
	field.Value = manifest.NewDocument(text, nil).Value().Get("content").StandingAt(field.Value)
	return field
}

// parseImage makes a kustomization's entry of [NAME=]NEWNAME[:TAG][@DIGEST], as kustomize edit set image does.
func parseImage(text string) map[string]string {
	name, reference, renamed := strings.Cut(text, "=")
	if !renamed {
		reference = name
	}
	reference, digest, _ := strings.Cut(reference, "@")
	image := map[string]string{"digest": digest}
	if colon := strings.LastIndexByte(reference, ':'); colon > strings.LastIndexByte(reference, '/') {
		reference, image["newTag"] = reference[:colon], reference[colon+1:]
	}
	image["name"] = reference
	if renamed {
		image["name"], image["newName"] = name, reference
	}
	return image
}
