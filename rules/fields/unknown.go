package fields

import (
	"fmt"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/suggest"
	"github.com/replicalint/replicalint/loader/manifest"
)

// A key that a table lacks may come from a newer release, so it is judged only if it is plainly a misplaced
// count: a typo of a key that belongs here, a key that belongs elsewhere in the kind, or one of these.
var countStems = wordSet(`replica minreplica maxreplica desiredreplica numreplica instance min max size scale minscale maxscale
	parallelism completion backofflimit maxsurge maxunavailable minavailable maxavailable minunavailable partition
	strategy updatestrategy rollingupdate minready progressdeadline`)

// These say nothing of counts, and appear at many levels.
var commonKeys = wordSet(`apiVersion kind metadata spec status template name namespace labels annotations type value values
	selector rules action key operator path target resource resources container object pods external metric workload
	suspend paused class schedule`)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// stem makes replicas, Replica, replicaCount and replica_count one word.
func stem(key string) string {
	key = strings.ToLower(key)
	if strings.ContainsAny(key, "_-") {
		key = strings.NewReplacer("_", "", "-", "").Replace(key)
	}
	for _, suffix := range []string{"seconds", "count", "s"} {
		if rest, ok := strings.CutSuffix(key, suffix); ok && rest != "" {
			key = rest
		}
	}
	return key
}

// checkUnknownKey decides on a key that the table does not have, and returns the keys that it may stand for.
func (c *Checker) checkUnknownKey(parent, child manifest.Value, field *Field) (violation Violation, meant []string, unknown bool) {
	key := child.Key()
	if slices.Contains(field.others, key) || strings.ContainsAny(key, "$/.") || manifest.IsPlaceholder(key) {
		return violation, nil, false
	}
	if !child.Set() && !child.Absent() {
		return violation, nil, false // in a patch, null deletes the key
	}
	help, hinted := field.hints[key]
	closed := field.closed && c.Version <= Newest
	if commonKeys[key] && !closed && !hinted {
		return violation, nil, false
	}
	verdict := field.verdictOn(key, c.table)
	meant = verdict.meant
	switch {
	case hinted:
	case len(meant) > 0:
		help = "did you mean " + strings.Join(meant, " or ") + "?"
	case len(verdict.validPaths) > 0:
		help = "move it to " + joinPaths(c.root.Path(), verdict.validPaths)
	case closed:
		help = "the fields here are " + strings.Join(slices.Concat(field.names, field.others), ", ")
	case verdict.countLike:
		help = "remove it: this kind has no such setting here"
	default:
		return violation, nil, false
	}
	violation = Violation{ViolationKind: Unknown, At: child, Help: help, Message: fmt.Sprintf("unknown field %q", manifest.Shorten(string(child.Path()), 200))}
	// maxAvailable is two letters from maxUnavailable, and means its opposite.
	if len(meant) == 1 && !hinted && !parent.Has(meant[0]) && (!verdict.countLike || stem(key) == stem(meant[0])) {
		violation.NewKey = meant[0]
	}
	if len(meant) > 0 && !hinted {
		violation.Message += "; " + help
	}
	return violation, meant, true
}

func joinPaths(root manifest.Path, paths []manifest.Path) string {
	texts := make([]string, len(paths))
	for i, path := range paths {
		texts[i] = string(root.Join(path))
	}
	return strings.Join(texts, " or ")
}

// verdict is what a key resembles. It depends only on the table, and the same few keys recur in every object.
type verdict struct {
	meant      []string
	validPaths []manifest.Path
	countLike  bool
}

func (f *Field) verdictOn(key string, table *Field) verdict {
	type question struct {
		table *Field
		key   string
	}
	if known, ok := f.verdicts.Load(question{table: table, key: key}); ok {
		answer, _ := known.(verdict)
		return answer
	}
	answer := verdict{meant: suggest.Near(key, f.names), validPaths: table.pathsOf(key, ""), countLike: countStems[stem(key)]}
	if same := slices.IndexFunc(f.names, func(name string) bool { return stem(name) == stem(key) }); same >= 0 {
		answer.meant = f.names[same : same+1]
	}
	// "spec" and "template" lead to counts, but "specs" and "templates" are no misplaced counts.
	answer.meant = slices.DeleteFunc(slices.Clone(answer.meant), func(name string) bool { return commonKeys[name] && !f.closed && f.keys[name].enum == nil })
	f.verdicts.Store(question{table: table, key: key}, answer)
	return answer
}

// pathsOf lists where in the table a key belongs.
func (f *Field) pathsOf(key string, at manifest.Path) (paths []manifest.Path) {
	if f.item != nil {
		return f.item.pathsOf(key, at+"[]")
	}
	for _, name := range f.names {
		if name == key && !commonKeys[key] {
			paths = append(paths, at.Key(name))
		}
		paths = append(paths, f.keys[name].pathsOf(key, at.Key(name))...)
	}
	return paths
}
