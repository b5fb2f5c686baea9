package store

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// Puller fills a store.
type Puller struct {
	// Files must hold Folder.
	Files  *files.FS
	Folder string
	// Timeout limits one fetch.
	Timeout time.Duration
	// Update resolves ranges and branches anew.
	Update bool
	// PlainHTTP is helm's flag of that name, for OCI registries.
	PlainHTTP bool
	// DryRun fetches nothing, and so stops at what the inputs themselves name.
	DryRun bool
	// Started is told of each fetch as it begins, and Finished as it ends, from several goroutines.
	Started  func(name string) (done func())
	Finished func(Outcome)

	listAdded sync.Once
	added     []struct{ Name, URL string }
	updated   parallel.Memo[string, error]
}

// Outcome is how one fetch ended.
type Outcome struct {
	// Name is the source and the version that was asked for, without a password.
	Name string
	// At is the first line that names it.
	At      manifest.Location
	Version string
	Err     error
}

// Fetches wait on the network, so more run at once than there are cores.
const atOnce = 8

// Far above what real charts and bases need; only sources that keep naming new ones get there.
const mostRounds = 20

// Pull fetches what load cannot render for want of a source, and again, until what it fetched declares nothing more.
// It returns what the last load found.
func (p *Puller) Pull(ctx context.Context, load func(render.Store) (*manifest.Result, error)) (*manifest.Result, error) {
	tried := map[request]bool{}
	for round := 0; ; round++ {
		view := &pullView{Store: Open(p.Files, p.Folder), update: p.Update, tried: tried}
		view.thorough = true
		result, err := load(view)
		if err != nil {
			return nil, err
		}
		wanted := slices.DeleteFunc(slices.Clone(result.Problems), func(problem manifest.Problem) bool {
			if problem.Remote == nil || tried[view.request(*problem.Remote)] {
				return true
			}
			tried[view.request(*problem.Remote)] = true
			return false
		})
		if len(wanted) == 0 || round == mostRounds {
			return result, nil
		}
		p.fetchAll(ctx, wanted)
		if p.DryRun || ctx.Err() != nil {
			return result, context.Cause(ctx)
		}
	}
}

func (p *Puller) fetchAll(ctx context.Context, wanted []manifest.Problem) {
	var fetches errgroup.Group
	fetches.SetLimit(atOnce)
	for _, problem := range wanted {
		remote := *problem.Remote
		outcome := Outcome{Name: manifest.Shorten(sourceName(remote)+" "+revisionOf(remote), 300), At: problem.Location}
		if p.DryRun {
			_, outcome.Err = addressOf(remote)
			p.Finished(outcome)
			continue
		}
		fetches.Go(func() error {
			defer p.Started(outcome.Name)()
			outcome.Version, outcome.Err = p.fetch(ctx, remote)
			if ctx.Err() == nil {
				p.Finished(outcome)
			}
			return nil
		})
	}
	_ = fetches.Wait() // each has told of its own failure
}

// request is the same for all spellings of one remote.
type request struct{ source, revision string }

// pullView is the store as a pull sees it. With update, what can move is absent until it has been tried.
type pullView struct {
	*Store
	update bool
	tried  map[request]bool
}

func (v *pullView) request(remote manifest.Remote) request {
	return request{source: v.sourceFolder(remote), revision: revisionOf(remote)}
}

// Find implements render.Store.
func (v *pullView) Find(remote manifest.Remote) (render.Source, bool) {
	if v.update && moves(remote) && !v.tried[v.request(remote)] {
		return render.Source{}, false
	}
	return v.Store.Find(remote)
}
