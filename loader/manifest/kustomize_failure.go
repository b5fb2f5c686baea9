package manifest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// evidentFailure finds what stops a build without running kustomize, and so at an exact line.
func evidentFailure(closure []*kustomization) *failure {
	for _, k := range closure {
		switch {
		case k.decodeErr != nil && (k.file.inspect().template || parsesOnceFilled(k.file.Text)):
			return &failure{reason: k.file.Name + " is a template"}
		case k.decodeErr != nil:
			problem := k.document.problemOf(k.decodeErr)
			problem.Requested = true
			return &failure{problem: &problem}
		case len(k.missing) > 0:
			return k.missingFile(k.missing[0])
		}
	}
	return nil
}

func (k *kustomization) missingFile(entry Value) *failure {
	name := entry.Text()
	if strings.HasSuffix(entry.Key(), "files") {
		name = name[strings.IndexByte(name, '=')+1:]
	}
	path := k.pathOf(name)
	_, absent := os.Stat(path)
	ignored := ignoredAbove(path)
	switch {
	case IsPlaceholder(name):
		return &failure{reason: k.file.Name + " is a template"}
	case ignored.Match(path, false) || ignored.Match(path, true):
		return &failure{reason: fmt.Sprintf("%s needs %s, which git ignores and which is not there", k.file.Name, name)}
	case absent == nil:
		return k.broken(entry.Path(), fmt.Sprintf("%q is neither a file nor a folder with a kustomization", Shorten(name, 200)))
	}
	return k.broken(entry.Path(), fmt.Sprintf("%q does not exist", Shorten(name, 200)))
}

func (k *kustomization) broken(at Path, cause string) *failure {
	return &failure{problem: &Problem{
		Kind: KustomizationProblem, Message: "kustomize cannot build this: " + cause, Location: k.document.locate(at), Requested: true,
	}}
}

// deepestBroken finds the deepest base that fails by itself, so that its overlays share one finding.
func (k *kustomization) deepestBroken(closure []*kustomization, sources []*File) *failure {
	for _, below := range slices.Backward(closure) {
		if below != k && (below.spec.Get("kind").Is("Component") || below.build().err == nil) {
			continue
		}
		message := below.build().err.Error()
		if IsPlaceholder(message) && IsPlaceholder(string(below.file.Text)) {
			return &failure{reason: below.file.Name + " is a template"}
		}
		return below.broken(below.entryBehind(message), below.cause(message, sources))
	}
	return nil
}

var unknownField = pattern(`unknown field "([^"]+)"`)

// entryBehind guesses which part of the kustomization an error speaks of.
func (k *kustomization) entryBehind(message string) Path {
	if match := unknownField().FindStringSubmatch(message); match != nil {
		return NewPath(match[1])
	}
	for _, e := range k.edits {
		name := strings.ReplaceAll(e.target.name, `\`, "")
		if name != "" && (strings.Contains(message, "/"+name+".") || strings.Contains(message, "name "+name+" ")) {
			return e.entry
		}
	}
	return ""
}

// The errors that name objects and quote nothing of them.
var plainCause = pattern(`no resource matches strategic merge patch "[^"]*"|no matches for Id [^\s;]+|` +
	`may not add resource with an already registered id: [^\s']+|resource with name \S+ does not match a config|` +
	`cycle detected|unknown field "[^"]+"|kustomization.yaml is empty|mapping key "[^"]+" already defined|` +
	`\w+ operation does not apply: doc is missing \w+: "?[\w/~.-]+"?`)

// cause shortens kustomize's error, which may quote whole objects, Secrets among them.
func (k *kustomization) cause(message string, sources []*File) string {
	if cause := plainCause().FindString(message); cause != "" {
		return cause
	}
	if slices.ContainsFunc(sources, func(file *File) bool { return file.read() == nil && holdsSecret(file.Text) }) {
		return "its error may quote a Secret; run kustomize build to see it"
	}
	message = strings.ReplaceAll(message, Boundary(k.folder())+string(filepath.Separator), "")
	return Shorten(strings.Join(strings.Fields(message), " "), 400)
}
