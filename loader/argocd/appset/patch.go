package appset

import (
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"sigs.k8s.io/yaml"
)

// patched applies templatePatch as a strategic merge patch, so $patch and $retainKeys hold.
func (g *generation) patched(application Application, set parameters) (Application, error) {
	text, err := g.filler.text(g.Spec.TemplatePatch, set)
	if err != nil {
		return application, rejected(PatchPath, "templatePatch cannot be filled: %v", err)
	}
	patch, err := yaml.YAMLToJSON([]byte(text))
	if err == nil && string(patch) != "null" {
		application.JSON, err = strategicpatch.StrategicMergePatchUsingLookupPatchMeta(application.JSON, patch, noMergeKeys{})
	}
	if err != nil {
		return application, rejected(PatchPath, "templatePatch is no patch once it is filled: %v", err)
	}
	application.Patch = text
	return application, nil
}

// noMergeKeys is an Application's schema as far as a patch needs it: no list in its spec has a merge key.
type noMergeKeys struct{}

func (noMergeKeys) Name() string { return "Application" }

func (s noMergeKeys) LookupPatchMetadataForStruct(string) (strategicpatch.LookupPatchMeta, strategicpatch.PatchMeta, error) {
	return s, strategicpatch.PatchMeta{}, nil
}

func (s noMergeKeys) LookupPatchMetadataForSlice(string) (strategicpatch.LookupPatchMeta, strategicpatch.PatchMeta, error) {
	return s, strategicpatch.PatchMeta{}, nil
}
