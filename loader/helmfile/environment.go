package helmfile

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
)

// stateValues are the values that feed templates and conditions. They reach no chart by themselves.
type stateValues struct {
	// In rising precedence: the top-level values, the environment's, and those that a parent passes.
	defaults, own, passed valueSet
	kubeContext           string
	// incomplete says that an optional file out of view may hold what they lack.
	incomplete bool
}

// valueSet is some values, and the mappings that they were merged from.
type valueSet struct {
	content map[string]any
	written []value
}

func (v valueSet) followedBy(later valueSet) valueSet {
	if len(v.content) == 0 {
		return later
	}
	return valueSet{content: merged(v.content, withoutNulls(later.content, v.content)), written: slices.Concat(v.written, later.written)}
}

func (v stateValues) all() map[string]any {
	return v.defaults.followedBy(v.own).followedBy(v.passed).content
}

// with returns the values with one of them changed.
func (v stateValues) with(keys []string, changed any) stateValues {
	for _, key := range slices.Backward(keys) {
		changed = map[string]any{key: changed}
	}
	v.passed = v.passed.followedBy(valueSet{content: asMapping(changed)})
	return v
}

// locate returns the line that gives a value.
func (v stateValues) locate(keys []string) (manifest.Location, bool) {
	for _, mapping := range slices.Backward(slices.Concat(v.defaults.written, v.own.written, v.passed.written)) {
		if field := mapping.at(manifest.NewPath(keys...)); field.Set() {
			return field.Locate(), true
		}
	}
	return manifest.Location{}, false
}

// templateData is what a template sees.
type templateData struct {
	stateValues
	environment, namespace string
	// release is nil outside release templates and a release's files.
	release map[string]any
	// lenient makes whatever is missing unknown.
	lenient bool
}

func (d templateData) releaseName() string { return scalarText(d.release["Name"]) }

func (d templateData) json() []byte {
	environment := map[string]any{"Name": d.environment, "KubeContext": d.kubeContext, "Defaults": orEmpty(d.defaults.content)}
	if len(d.defaults.content) > 0 {
		environment["Values"] = orEmpty(d.own.followedBy(d.passed).content)
	}
	data := map[string]any{"Environment": environment, "Namespace": d.namespace, "Values": orEmpty(d.all()), "KubeContext": "", "Chart": ""}
	if d.release != nil {
		data["Release"] = d.release
	}
	text, _ := json.Marshal(data) // all of it was decoded as kubectl would
	return text
}

func orEmpty(mapping map[string]any) map[string]any {
	if mapping == nil {
		return map[string]any{}
	}
	return mapping
}

func (s *state) dataWith(values stateValues) templateData {
	return templateData{stateValues: values, environment: s.environment, lenient: s.surveying}
}

// loadValues returns the state values with those that a part declares.
func (s *state) loadValues(part fields) (stateValues, error) {
	declared := part.below("environments").below(s.environment)
	reader := &valuesReader{state: s, data: s.dataWith(s.values), fallback: declared.text("mergeStrategy") == "fallback"}
	reader.optional = isOptional(cmp.Or(declared.text("missingFileHandler"), part.text("missingFileHandler")))
	own, err := reader.read(declared.items("values"))
	if err != nil {
		return s.values, err
	}
	secrets, err := s.secrets(declared.items("secrets"), reader.optional)
	if err != nil {
		return s.values, err
	}
	own.content = merged(own.content, secrets)
	reader.optional, reader.fallback = false, false
	defaults, err := reader.read(part.items("values"))
	values := s.values
	values.defaults, values.own = values.defaults.followedBy(defaults), values.own.followedBy(own)
	values.kubeContext = cmp.Or(values.kubeContext, declared.text("kubeContext"))
	values.incomplete = values.incomplete || reader.outOfView
	return values, err
}

// valuesReader reads lists of state values.
type valuesReader struct {
	*state
	data templateData
	// With fallback the first entry wins, and a template sees those before it.
	optional, fallback bool
	// outOfView records an optional file that may be there where helmfile runs.
	outOfView bool
}

func (r *valuesReader) read(entries []value) (set valueSet, err error) {
	for _, entry := range entries {
		data := r.data
		if r.fallback {
			data.defaults = set.followedBy(data.defaults)
		}
		mappings, unknown, err := r.mappings(entry, data)
		if err != nil {
			return set, err
		}
		if unknown != gotmpl.Known {
			set = r.join(set, valueSet{content: unknown.Mapping()})
		}
		for _, mapping := range mappings {
			set = r.join(set, valueSet{content: mapping.mapping(), written: []value{mapping}})
		}
	}
	return set, nil
}

func (r *valuesReader) join(earlier, later valueSet) valueSet {
	if r.fallback {
		return later.followedBy(earlier)
	}
	return valueSet{content: merged(earlier.content, later.content), written: slices.Concat(earlier.written, later.written)}
}

func (r *valuesReader) mappings(entry value, data templateData) (mappings []value, _ gotmpl.Unknown, _ error) {
	name := entry.text()
	switch unknown := gotmpl.UnknownIn(name); {
	case name == "":
		return []value{entry}, gotmpl.Known, nil
	case unknown != gotmpl.Known:
		return nil, unknown, nil
	case strings.HasSuffix(name, ".hcl"):
		return nil, gotmpl.Known, notRendered(entry, "values in HCL are not read", "write them in YAML, or check the output of helmfile template")
	}
	found, err := r.folder.list(name, entry, r.optional || entry.doubt != gotmpl.Known)
	r.outOfView = r.outOfView || found.outOfView
	for _, file := range found.files {
		r.reads(file)
		documents, err := r.documents(file, data)
		if err != nil {
			return nil, gotmpl.Known, err
		}
		addDoubt(documents, entry.doubt)
		mappings = append(mappings, documents...)
	}
	return mappings, gotmpl.Known, err
}
