package argocd

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// ignoredDifferences are the entries of ignoreDifferences.
type ignoredDifferences []manifest.Field

// ignored returns the entries that a sync respects. Without the option they only hide the difference.
func (a *application) ignored() (entries ignoredDifferences) {
	if !slices.Contains(texts(a.spec.Get("syncPolicy", "syncOptions")), "RespectIgnoreDifferences=true") {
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

var jqWord = manifest.Pattern(`[A-Za-z]\w*`)

func namesField(entry manifest.Field, field manifest.Path) bool {
	steps := field.Steps()
	for _, pointer := range texts(entry.Get("jsonPointers")) {
		named := strings.Split(strings.TrimPrefix(pointer, "/"), "/")
		if len(named) <= len(steps) && slices.Equal(named, steps[:len(named)]) {
			return true
		}
	}
	keys := field.WithoutIndexes().Steps()
	for _, expression := range texts(entry.Get("jqPathExpressions")) {
		// jq is not run: an expression covers the field that it mentions, and all below the one that it ends in.
		words := jqWord().FindAllString(expression, -1)
		if slices.Contains(words, field.Last()) || (len(words) > 0 && slices.Contains(keys, words[len(words)-1])) {
			return true
		}
	}
	// An autoscaler's count belongs to this manager.
	return field.Last() == "replicas" && slices.Contains(texts(entry.Get("managedFieldsManagers")), "kube-controller-manager")
}
