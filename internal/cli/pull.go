package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
	"github.com/replicalint/replicalint/loader/store"
	"github.com/replicalint/replicalint/report"
)

// pull is the pull command.
type pull struct {
	*settings
	puller store.Puller

	mutex    sync.Mutex
	outcomes []store.Outcome
}

func newPull(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pull [PATH...]",
		Short: "Fetch remote charts and bases, so that check can render them offline",
		Long: "Fetch the charts and Git revisions that the manifests name into the store, with your own helm and git.\n" +
			"No other command touches the network.\n\n" + aboutPaths,
		Example: `  replicalint pull
  replicalint pull --dry-run clusters/prod`,
	}
	p := &pull{settings: newSettings(env, cmd)}
	p.flags.BoolVar(&p.puller.DryRun, "dry-run", false, "list what would be fetched first, and fetch nothing")
	p.flags.BoolVar(&p.puller.Update, "update", false, "resolve ranges and branches anew")
	p.flags.BoolVar(&p.puller.PlainHTTP, "plain-http", false, "reach OCI registries without TLS, as helm's flag does")
	p.flags.DurationVar(&p.puller.Timeout, "fetch-timeout", 5*time.Minute, "the most `TIME` for one fetch")
	p.defineInputFlags()
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		result, err := p.run(cmd.Context(), paths)
		if err != nil {
			return err
		}
		return p.write(result)
	}
	return cmd
}

func (p *pull) run(ctx context.Context, paths []string) (*manifest.Result, error) {
	switch {
	case slices.Contains(paths, "-"):
		return nil, errors.New("pull reads its inputs more than once, so they must be files")
	case p.storeFolder() == "":
		return nil, errors.New("there is no cache folder for the store; give --store or " + storeVariable)
	case p.puller.Timeout <= 0:
		return nil, errors.New("--fetch-timeout must be above 0")
	}
	in, err := p.openInputs(paths)
	if err != nil {
		return nil, err
	}
	in.options.MayBeEmpty = true // until the sources are there, it may well be
	shown, stop := p.env.showActivity(ctx, &in.engine.Progress, &in.options)
	defer stop()
	p.puller.Files = in.options.Files
	p.puller.Folder = p.storeFolder()
	p.puller.Finished = p.finished
	p.puller.Started = func(name string) func() { return shown.doing("fetching", name) }
	return p.puller.Pull(ctx, func(view render.Store) (*manifest.Result, error) {
		in.options.Store = view
		return sourceFor(in.engine, in.options)(ctx, func(*manifest.Object, manifest.Value) {})
	})
}

func (p *pull) finished(outcome store.Outcome) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.outcomes = append(p.outcomes, outcome)
}

// write lists what was fetched. Its error names each failure.
func (p *pull) write(result *manifest.Result) error {
	slices.SortFunc(p.outcomes, func(a, b store.Outcome) int { return strings.Compare(a.Name, b.Name) })
	var listing, failures []string
	for _, outcome := range p.outcomes {
		switch name := report.Plain(outcome.Name); {
		case outcome.Err != nil:
			failures = append(failures, report.Plain(fmt.Sprintf("%s:%d: %s: %v", outcome.At.File.Name, outcome.At.Line, name, outcome.Err)))
		case p.puller.DryRun:
			listing = append(listing, "would fetch "+name)
		default:
			listing = append(listing, fmt.Sprintf("fetched %s (%s)", name, report.Plain(outcome.Version)))
		}
	}
	_, err := fmt.Fprintln(p.env.Stdout, strings.Join(append(listing, p.summary(len(listing), len(failures), result)), "\n"))
	if len(failures) > 0 {
		return errors.New("these cannot be fetched:\n  " + strings.Join(failures, "\n  "))
	}
	return err
}

func (p *pull) summary(fetched, failed int, result *manifest.Result) string {
	if p.puller.DryRun {
		return fmt.Sprintf("%d to fetch, %d refused", fetched, failed)
	}
	units := report.CountUnits(result.Units)
	return fmt.Sprintf("%d fetched, %d failed; %d of %d units render", fetched, failed, units.Rendered, units.Total)
}
