package helmfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
)

// visitNested follows an entry of helmfiles. One that cannot be followed is a unit that is not rendered.
func (s *state) visitNested(entry value) error {
	path := entry
	if entry.get("path").isSet() {
		path = entry.get("path")
	}
	files, from, err := s.included(entry, path)
	if err != nil {
		s.claimListed(s.folder.filesLike(path.text()), "helmfiles", s.folder)
		return s.fail("helmfile "+shown(path.text()), err)
	}
	for _, file := range files {
		err := s.mayOpen(file, path)
		if err == nil {
			err = s.visit(file, from)
		}
		if err := s.fail("helmfile "+file.Name, err); err != nil {
			return err
		}
	}
	return nil
}

func (s *state) included(entry, path value) ([]*manifest.File, inclusion, error) {
	from := inclusion{lister: s.own, inherited: fields{}, selectors: s.from.selectors, doubt: cmp.Or(s.from.doubt, entry.doubt)}
	if unknown := gotmpl.UnknownWithin(path.written().Plain()); unknown != gotmpl.Known {
		return nil, from, unknownProblem(path, "the helmfile's path", unknown)
	}
	if path.text() == "" {
		return nil, from, notRendered(path, "the entry has no path", "give it one")
	}
	found, err := s.folder.list(path.text(), path, isOptional(s.fields.text("missingFileHandler")))
	if err != nil {
		return nil, from, err
	}
	options := fieldsOf(entry)
	if options.last("selectors").isSet() && options.text("selectorsInherited") != "true" {
		from.selectors = options.texts("selectors")
	}
	for _, key := range options.texts("inherits") {
		if key == "environments" {
			from.values = s.values
		} else {
			from.inherited[key] = s.fields[key]
		}
	}
	reader := &valuesReader{state: s, data: s.dataWith(stateValues{})}
	passed, err := reader.read(options.items("values"))
	from.values.passed = from.values.passed.followedBy(passed)
	return found.files, from, err
}

// isSelected reports whether labels match one of some selectors, or there is none.
func isSelected(selectors []string, labels map[string]string) bool {
	return len(selectors) == 0 || slices.ContainsFunc(selectors, func(selector string) bool {
		for term := range strings.SplitSeq(selector, ",") {
			key, wanted, _ := strings.Cut(term, "=")
			key, negated := strings.CutSuffix(key, "!")
			if (labels[key] == wanted) == negated {
				return false
			}
		}
		return true
	})
}
