package kustomize

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
)

// evidentProblem finds what stops a build without running kustomize, and so at an exact line.
func evidentProblem(all []*kustomization) *manifest.Problem {
	for _, k := range all {
		switch {
		case k.unparsed != nil && !k.isGenerated && k.file.NeedsFilling():
			return k.isTemplate()
		case k.unparsed != nil:
			return k.unparsed
		case k.spec.Get("helmCharts").Len() > 0 && all[0].deployed != nil && all[0].deployed.ByFlux:
			return broken(k.spec.Get("helmCharts"), "Flux does not allow helmCharts; use a HelmRelease")
		case len(k.missing) > 0:
			return k.missingFile(k.missing[0])
		}
		if i := slices.IndexFunc(k.absent, func(a absence) bool { return !a.onlyAdds }); i >= 0 {
			return k.absent[i].Problem
		}
	}
	return nil
}

func (k *kustomization) missingFile(entry manifest.Field) *manifest.Problem {
	name := entry.Text()
	if strings.HasSuffix(entry.Key(), "files") {
		name = name[strings.IndexByte(name, '=')+1:]
	}
	inputs, path := k.renderer.inputs, k.pathOf(name)
	switch err := k.renderer.stat(k.tree, path).err; {
	case manifest.IsPlaceholder(name):
		return k.notRendered(entry, manifest.Shorten(name, 200)+" is filled in later", remedyForTemplate)
	case errors.Is(err, files.ErrOutside):
		return k.notRendered(entry, inputs.NameOf(path, k.file)+" lies outside the repository", remedyForOutside)
	case k.tree.onDisk(path) == "" && inputs.Files.IsFile(path):
		return broken(entry, fmt.Sprintf("%q is left out of the source by its ignore patterns", manifest.Shorten(name, 200)))
	case inputs.Files.GitIgnores(path):
		return k.notRendered(entry, fmt.Sprintf("%s needs %s, which git ignores and which is not there", k.file.Name, name),
			"create the file before checking")
	case err == nil:
		return broken(entry, fmt.Sprintf("%q is neither a file nor a folder with a kustomization", manifest.Shorten(name, 200)))
	}
	return broken(entry, fmt.Sprintf("%q does not exist", manifest.Shorten(name, 200)))
}

const (
	remedyForTemplate = "fill it in, and pipe what kustomize builds into replicalint check -"
	remedyForOutside  = "name that folder with --context"
	remedyForOnline   = "pipe what kustomize builds into replicalint check -"
)

func (k *kustomization) notRendered(at manifest.Field, reason, remedy string) *manifest.Problem {
	return manifest.NewNotRendered(at.Locate(), reason, remedy)
}

func (k *kustomization) isTemplate() *manifest.Problem {
	return k.notRendered(k.spec, k.file.Name+" is a template", remedyForTemplate)
}

// CannotBuild starts the message of a kustomization that is broken.
const CannotBuild = "kustomize cannot build this: "

func broken(at manifest.Field, cause string) *manifest.Problem {
	return &manifest.Problem{Kind: manifest.KustomizationProblem, Message: CannotBuild + cause, Location: at.Locate()}
}

// deepestBroken finds the deepest base that fails by itself, so that its overlays share one finding.
func (k *kustomization) deepestBroken(ctx context.Context, message string, given rendered, sources []*manifest.File) *manifest.Problem {
	culprit, suspects := k, k.withBases()[1:]
	if k.deployed != nil && !k.isGenerated && k.spec.Has("resources") {
		if unedited := k.renderer.read(k.place, k.file); unedited != nil && len(given[k]) == 0 {
			suspects = slices.Insert(suspects, 0, unedited)
		}
	}
	for _, below := range slices.Backward(suspects) {
		if below.isComponent() {
			continue
		}
		if failure := below.build(ctx, given).Error; failure != "" && (below.place != k.place || failure == message) {
			culprit, message = below, failure
			break
		}
	}
	if !culprit.isGenerated && manifest.IsPlaceholder(message) && manifest.IsPlaceholder(string(culprit.file.Text)) {
		return culprit.isTemplate()
	}
	return broken(culprit.entryBehind(message), culprit.cause(message, k.maySeeSecret(given, sources)))
}

// maySeeSecret reports whether a Secret is in any of the files, rendered documents or inline patches of a build.
func (k *kustomization) maySeeSecret(given rendered, sources []*manifest.File) bool {
	inputs := slices.Clone(sources)
	for _, documents := range given {
		inputs = append(inputs, manifest.TextFile("", stream(documents)))
	}
	for _, e := range k.edits {
		inputs = append(inputs, manifest.TextFile("", []byte("kind: "+e.target.Kind+"\n"+e.entry.Get("patch").Text())))
	}
	return slices.ContainsFunc(inputs, (*manifest.File).HoldsSecret)
}

var (
	unknownField = manifest.Pattern(`unknown field "([^"]+)"`)
	missingPath  = manifest.Pattern(`doc is missing \w+: "?(/[^\s:"]+)`)
)

// entryBehind guesses which part of the kustomization an error speaks of.
func (k *kustomization) entryBehind(message string) manifest.Field {
	if match := unknownField().FindStringSubmatch(message); match != nil && k.spec.Has(match[1]) {
		return k.spec.Get(match[1])
	}
	pointer := missingPath().FindStringSubmatch(message)
	for _, e := range k.edits {
		name := strings.ReplaceAll(e.target.Name, `\`, "")
		if name != "" && (strings.Contains(message, "/"+name+".") || strings.Contains(message, "name "+name+" ")) {
			return e.entry
		}
		if text := strings.TrimSpace(e.entry.Get("patch").Text()); text != "" && strings.Contains(message, "[patch: "+strconv.Quote(text)) {
			return e.entry
		}
		if pointer != nil && slices.ContainsFunc(e.writes, func(w write) bool { return "/"+strings.Join(w.steps, "/") == pointerEscapes.Replace(pointer[1]) }) {
			return e.entry
		}
	}
	if k.deployed != nil {
		return k.deployed.At
	}
	return k.spec
}

// The errors that name objects and quote nothing of them.
var plainCause = manifest.Pattern(`no resource matches strategic merge patch "[^"]*"|no matches for Id [^\s;]+|` +
	`may not add resource with an already registered id: [^\s']+|resource with name \S+ does not match a config|` +
	`unable to parse SM or JSON patch|must specify a target for JSON patch|cycle detected|unknown field "[^"]+"|kustomization.yaml is empty|mapping key "[^"]+" already defined|` +
	`\w+ operation does not apply: doc is missing \w+: "?[\w/~.-]+"?`)

var notAManifest = manifest.Pattern(`accumulating resources from '(?:\./)?([^']+)': missing (?:Resource metadata|kind in object)`)

// cause shortens kustomize's error, which may quote whole objects, Secrets among them.
func (k *kustomization) cause(message string, maySeeSecret bool) string {
	if match := notAManifest().FindStringSubmatch(message); match != nil {
		return match[1] + " is not a Kubernetes manifest"
	}
	if cause := plainCause().FindString(message); cause != "" {
		return cause
	}
	if maySeeSecret {
		return "its error may quote a Secret; run kustomize build to see it"
	}
	message = strings.ReplaceAll(message, k.renderer.inputs.Checkout(k.file)+string(filepath.Separator), "")
	return manifest.Shorten(strings.Join(strings.Fields(message), " "), 400)
}
