package flux

import (
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// artifact follows a reference to an ExternalArtifact, through the ArtifactGenerator that makes it.
func (d *declared) artifact(ref reference) (*source, *manifest.Problem) {
	for _, generator := range d.FindAll(artifactGeneratorKind, ref.namespace) {
		spec := generator.Root().Get("spec")
		for _, artifact := range spec.Get("artifacts").Items() {
			if fill := d.captures(ref, artifact.Get("name").Text(), spec); fill != nil {
				return d.copies(ref, artifact, spec.Get("sources"), fill)
			}
		}
	}
	if folder, mapped := d.mapped(ref, "", ""); mapped {
		return d.archive(folder, ""), nil
	}
	return nil, notRendered(ref.at, "no ArtifactGenerator in view names "+label(externalArtifact, ref.namespace, ref.name), mapping(ref.name))
}

func cutAlias(text string) (alias, path string) {
	alias, path, _ = strings.Cut(strings.TrimPrefix(text, "@"), "/")
	return alias, path
}

var capture = manifest.Pattern(`\{\w+\}`)

// captures returns what a generator's pathPattern fills in for the artifact that a reference names, or nil if the name is not that one's.
func (d *declared) captures(ref reference, name string, generator manifest.Field) *strings.Replacer {
	if name == ref.name {
		return strings.NewReplacer()
	}
	alias, pattern := cutAlias(generator.Get("pathPattern").Text())
	if pattern == "" {
		return nil
	}
	from, problem := d.aliased(ref, alias, generator.Get("sources"))
	expression, err := regexp.Compile("^" + strings.NewReplacer(`\*`, "[^/]*", `\{`, "(?P<", `\}`, ">[^/]+)").Replace(regexp.QuoteMeta(path.Clean(pattern))) + "$")
	if problem != nil || err != nil {
		return nil
	}
	for _, folder := range from.glob(capture().ReplaceAllString(pattern, "*")) {
		var pairs []string
		for i, value := range expression.FindStringSubmatch(from.nameOf(folder)) {
			pairs = append(pairs, "{"+expression.SubexpNames()[i]+"}", value)
		}
		if fill := strings.NewReplacer(pairs...); folder.isFolder && strings.EqualFold(fill.Replace(name), ref.name) {
			return fill
		}
	}
	return nil
}

// copies makes an artifact. Its problems sit on the reference, since they are the unit's.
func (d *declared) copies(ref reference, artifact, aliases manifest.Field, fill *strings.Replacer) (*source, *manifest.Problem) {
	var operations []operation
	for _, entry := range artifact.Get("copy").Items() {
		alias, pattern := cutAlias(fill.Replace(entry.Get("from").Text()))
		from, problem := d.aliased(ref, alias, aliases)
		if problem != nil {
			return nil, problem
		}
		if entry.Get("strategy").Is("Extract") {
			return nil, notRendered(ref.at, ref.label()+" is extracted from an archive", "pipe what flux build prints into replicalint check -")
		}
		operations = append(operations, readOperation(entry, from, pattern, fill.Replace(entry.Get("to").Text())))
	}
	root := filepath.Join(d.inputs.Checkout(d.File()), "@artifact")
	return d.artifacts.Get(fmt.Sprintf("%s %#v", root, operations), func() *source { return stage(root, operations) }), nil
}

func (d *declared) aliased(artifact reference, alias string, aliases manifest.Field) (*source, *manifest.Problem) {
	for _, entry := range aliases.Items() {
		ref := readReference(entry, artifact.namespace)
		ref.at = artifact.at
		if entry.Get("alias").Is(alias) && ref.kind != externalArtifact {
			from, problem := d.source(ref)
			return from.source, problem
		}
	}
	return nil, notRendered(artifact.at, fmt.Sprintf("%s is copied from @%s, which is no repository", artifact.label(), manifest.Shorten(alias, 100)),
		"list a repository under that alias in the ArtifactGenerator's sources")
}
