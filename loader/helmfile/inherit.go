package helmfile

import (
	"cmp"
	"maps"
	"slices"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
)

// parent is a template that a release or another template inherits from.
type parent struct {
	name   string
	except []string
	at     value
}

func (r *release) parentsOf(own fields, defaults []string) (parents []parent) {
	entries := own.items("inherit")
	if single := own.last("inherit"); single.isMapping() {
		entries = []value{single}
	}
	for _, name := range defaults {
		if !slices.ContainsFunc(entries, func(entry value) bool { return entry.get("template").text() == name }) {
			parents = append(parents, parent{name: name, at: r.fields.last("defaultInherit")})
		}
	}
	for _, entry := range entries {
		parents = append(parents, parent{name: entry.get("template").text(), except: fieldsOf(entry).texts("except"), at: entry})
	}
	return parents
}

// Templates that each inherit the next one twice double the work with every step.
const mostInherited = 1000

// inherit puts the fields of the templates that a release or template names before its own. chain leads to it.
func (r *release) inherit(templates, own fields, defaults, chain []string) (all fields, err error) {
	for _, p := range r.parentsOf(own, defaults) {
		r.inherited++
		switch unknown := gotmpl.UnknownIn(p.name); {
		case unknown != gotmpl.Known || (p.at.doubt != gotmpl.Known && r.item.doubt == gotmpl.Known):
			return nil, unknownProblem(p.at, "what the release inherits", cmp.Or(unknown, p.at.doubt))
		case templates[p.name] == nil:
			return nil, notRendered(p.at, "the template "+shown(p.name)+" is not defined", "define it under templates, or correct the name")
		case slices.Contains(chain, p.name) || r.inherited > mostInherited:
			return nil, notRendered(p.at, "the template "+shown(p.name)+" is inherited over and over", "remove the entry that repeats it")
		}
		inherited, err := r.inherit(templates, fieldsOf(templates.last(p.name)), nil, append(chain, p.name))
		if err != nil {
			return nil, err
		}
		maps.DeleteFunc(inherited, func(key string, _ []value) bool { return slices.Contains(p.except, key) })
		all = all.followedBy(inherited)
	}
	return all.followedBy(own), nil
}
