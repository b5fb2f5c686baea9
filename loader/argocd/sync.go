package argocd

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

func (a *application) syncOptions() manifest.Field { return a.spec.Get("syncPolicy", "syncOptions") }

// applyMode is how a sync updates an object. Argo CD reads Force=true only from an object's own annotation.
func (a *application) applyMode() manifest.ApplyMode {
	options := texts(a.syncOptions())
	switch {
	case slices.Contains(options, "Replace=true"):
		return manifest.Replace
	case slices.Contains(options, "ServerSideApply=true") || !a.syncOptions().Whole() || slices.ContainsFunc(options, manifest.IsPlaceholder):
		return manifest.AnyApply
	}
	return manifest.ClientSideApply
}

// ignoredDifferences are the entries of ignoreDifferences.
type ignoredDifferences []manifest.Field

// ignored returns the entries that a sync respects. Without the option they only hide the difference.
func (a *application) ignored() (entries ignoredDifferences) {
	if !slices.Contains(texts(a.syncOptions()), "RespectIgnoreDifferences=true") {
		return nil
	}
	for _, entry := range a.spec.Get("ignoreDifferences").Items() {
		entries = append(entries, entry)
	}
	return entries
}

// cover reports whether a sync sends the live value of an object's field.
func (entries ignoredDifferences) cover(object *manifest.Object, field manifest.Path) bool {
	return slices.ContainsFunc(entries, func(entry manifest.Field) bool { return selectsObject(entry, object) && namesField(entry, field) })
}

func selectsObject(entry manifest.Field, object *manifest.Object) bool {
	name, namespace := entry.Get("name").Text(), entry.Get("namespace").Text()
	return matches(entry.Get("group").Text(), object.GroupKind().Group) && matches(entry.Get("kind").Text(), object.Kind) &&
		(name == "" || name == object.Name) &&
		(namespace == "" || object.DeployedNamespace() == "" || namespace == object.DeployedNamespace())
}

func namesField(entry manifest.Field, field manifest.Path) bool {
	isCount := field.Last() == "replicas"
	for _, pointer := range texts(entry.Get("jsonPointers")) {
		if leadsTo(strings.Split(strings.TrimPrefix(pointer, "/"), "/"), field) {
			return true
		}
	}
	for _, expression := range texts(entry.Get("jqPathExpressions")) {
		if leadsTo(jqKeys(expression), field.WithoutIndexes()) || (isCount && strings.Contains(expression, "replicas")) {
			return true
		}
	}
	// An autoscaler's count belongs to this manager.
	return isCount && slices.Contains(texts(entry.Get("managedFieldsManagers")), "kube-controller-manager")
}

// leadsTo reports whether some steps end at a field, or above it.
func leadsTo(steps []string, field manifest.Path) bool {
	all := field.Steps()
	return len(steps) > 0 && len(steps) <= len(all) && slices.Equal(steps, all[:len(steps)])
}

var (
	jqSelect = manifest.Pattern(`select\(([^()]|\([^()]*\))*\)`)
	jqKey    = manifest.Pattern(`[A-Za-z]\w*`)
)

// jqKeys returns the keys along a jq path. Its conditions are taken to hold.
func jqKeys(expression string) []string {
	return jqKey().FindAllString(jqSelect().ReplaceAllString(expression, ""), -1)
}
