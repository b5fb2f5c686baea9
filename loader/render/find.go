package render

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
)

// This file finds the entry points.

func (q *Queue) findEntries(ctx context.Context) error {
	claimed := map[*manifest.File]bool{}
	for _, renderer := range q.Renderers {
		units, err := renderer.Roots(ctx)
		if err != nil {
			return err
		}
		for _, unit := range units {
			e := &entry{file: unit.Head}
			e.root = newRoot(unit, e)
			q.entries = append(q.entries, e)
			for _, file := range unit.Claims {
				claimed[file] = true
			}
		}
	}
	declaring, err := parallel.Filter(ctx, q.Found, func(file *manifest.File) bool {
		return !claimed[file] && !file.IsPatch() && q.mentionsKinds(file)
	})
	if err != nil {
		return err
	}
	q.waiting = declaring
	// Most of the other files turn out to be deployed by one of these, and need never be parsed as they stand.
	var parents []manifest.GroupKind
	for _, deployer := range q.Deployers {
		parents = append(parents, deployer.ParentKinds()...)
	}
	_, err = q.enter(ctx, func(file *manifest.File) bool { return slices.ContainsFunc(parents, file.Mentions) })
	return err
}

func (q *Queue) enterWaiting(ctx context.Context, nodes []*Node) (bool, error) {
	if len(q.waiting) == 0 {
		return false, nil
	}
	claimed := q.claims(nodes)
	return q.enter(ctx, func(file *manifest.File) bool { return !claimed[file] })
}

// enter makes entry points of the objects in some waiting files, and reports whether there were any such files.
func (q *Queue) enter(ctx context.Context, due func(*manifest.File) bool) (bool, error) {
	entering := slices.DeleteFunc(slices.Clone(q.waiting), func(file *manifest.File) bool { return !due(file) })
	q.waiting = slices.DeleteFunc(q.waiting, due)
	objects, err := parallel.Map(ctx, entering, func(file *manifest.File) ([]*manifest.Object, error) { return q.inFile(file).ofKinds(q.kinds), nil })
	for _, object := range slices.Concat(objects...) {
		e := &entry{file: object.File()}
		e.declaration = &Declaration{Object: object, entry: e}
		q.entries = append(q.entries, e)
	}
	setTops(q.entries)
	return len(entering) > 0, err
}

func (q *Queue) mentionsKinds(file *manifest.File) bool {
	// A deployer's groups share a domain, and few files hold it.
	holds := func(domain string) bool { return file.Mentions(manifest.GroupKind{Group: domain}) }
	return slices.ContainsFunc(q.domains, holds) && slices.ContainsFunc(q.kinds, file.Mentions)
}

func domainsOf(kinds []manifest.GroupKind) (domains []string) {
	for _, kind := range kinds {
		labels := strings.Split(kind.Group, ".")
		domains = append(domains, strings.Join(labels[max(len(labels)-2, 0):], "."))
	}
	return Distinct(domains)
}

func (q *Queue) inFile(file *manifest.File) *contents {
	return q.plain.Get(file, func() *contents { return &contents{documents: sync.OnceValue(file.Documents)} })
}
