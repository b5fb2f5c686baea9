package rules

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Sends reports whether a field's new value reaches an object that lives on. It is for change rules:
// a mark or a deployer that keeps the object or the field as it is counts on either side.
func (p *Pass) Sends(field manifest.Path) bool {
	return !p.isUnlisted() && !p.eitherSide(func(object *manifest.Object, metadata manifest.Value) bool {
		scope := object.Outermost().Scope
		return isLeftAlone(metadata) || isHook(metadata) || object.Scope.Keeps(object, field) ||
			(scope != nil && scope.Varies != nil && scope.Varies(object.Outermost()))
	})
}

// Updates reports whether, besides, a refusal of the new value would stand, since nothing recreates the object.
func (p *Pass) Updates(field manifest.Path) bool {
	return !p.AppliedBy(manifest.Force) && !p.inForcedPath() && p.Sends(field)
}

// AppliedBy reports whether the object's marks or its deployer ask for a mode, on either side of the change.
func (p *Pass) AppliedBy(mode manifest.ApplyMode) bool {
	return p.eitherSide(func(object *manifest.Object, metadata manifest.Value) bool {
		return applyMode(object.Scope, metadata) == mode
	})
}

func (p *Pass) eitherSide(holds func(object *manifest.Object, metadata manifest.Value) bool) bool {
	if holds(p.Object, p.Content().Get("metadata")) {
		return true
	}
	before := p.Before()
	return before != nil && holds(before.Object, before.Content().Get("metadata"))
}

func applyMode(scope *manifest.Scope, metadata manifest.Value) manifest.ApplyMode {
	var deployer manifest.ApplyMode
	if scope != nil {
		deployer = scope.Apply
	}
	switch {
	case deployer == manifest.Force, hasFluxMark(metadata, "force", "enabled"), hasSyncOption(metadata, "Force=true"),
		hasKappStrategy(metadata, "fallback-on-replace", "always-replace"):
		return manifest.Force
	case hasSyncOption(metadata, "Replace=true"):
		return manifest.Replace
	case deployer == manifest.ClientSideApply && hasSyncOption(metadata, "ServerSideApply=true"):
		return manifest.AnyApply
	}
	return deployer
}

func isLeftAlone(metadata manifest.Value) bool {
	return hasFluxMark(metadata, "ssa", "IfNotPresent", "Ignore") || hasFluxMark(metadata, "reconcile", "disabled") || hasKappStrategy(metadata, "skip")
}

// isHook reports whether the old object is deleted before the new one is made.
func isHook(metadata manifest.Value) bool {
	annotations := metadata.Get("annotations")
	return annotations.Get("helm.sh/hook").Set() || annotations.Get("argocd.argoproj.io/hook").Set()
}

// mayBe reports whether a mark has one of some values, or is unknown.
func mayBe(mark manifest.Value, values ...string) bool {
	return !mark.Whole() || slices.ContainsFunc(values, func(value string) bool { return strings.EqualFold(mark.Text(), value) })
}

// hasFluxMark reads labels too, as AnyInMetadata in fluxcd/pkg does.
func hasFluxMark(metadata manifest.Value, name string, values ...string) bool {
	key := "kustomize.toolkit.fluxcd.io/" + name
	return mayBe(metadata.Get("annotations", key), values...) || mayBe(metadata.Get("labels", key), values...)
}

func hasKappStrategy(metadata manifest.Value, values ...string) bool {
	return mayBe(metadata.Get("annotations", "kapp.k14s.io/update-strategy"), values...)
}

func hasSyncOption(metadata manifest.Value, option string) bool {
	options := metadata.Get("annotations", "argocd.argoproj.io/sync-options")
	return !options.Whole() || slices.ContainsFunc(strings.Split(options.Text(), ","), func(written string) bool { return strings.TrimSpace(written) == option })
}
