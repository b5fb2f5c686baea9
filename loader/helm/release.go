package helm

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"path"
	"sync"
	"sync/atomic"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/internal/worker"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// release is a request whose values have been read.
type release struct {
	*Request
	// ctx is for the renders that Locate asks for, which has none.
	ctx              context.Context
	values, defaults stack
	input            jobInput
	asksForAPIs      bool

	rendered *rendered
	// effective lays the values over the defaults of every chart.
	effective func() *stack
	// placeholders are the values that are filled in later.
	placeholders []leaf
	// versioned are the documents whose selector seems to hold a chart's version.
	versioned []int
	index     func() *valueIndex
	// runaway is true once a probe has passed a limit, as the next one is likely to.
	runaway atomic.Bool
	traces  parallel.Memo[keyName, *trace]
}

func newRelease(ctx context.Context, request *Request) *release {
	r := &release{Request: request, ctx: ctx}
	r.effective = sync.OnceValue(r.layOverDefaults)
	r.index = sync.OnceValue(r.indexValues)
	return r
}

// prepare reads all that a job needs. The problem may be yet to be placed.
func (r *release) prepare() (problem *manifest.Problem) {
	if !r.Chart.Exists() && r.Chart.err == nil {
		return manifest.NewNotRendered(manifest.Location{}, "there is no chart in "+path.Dir(r.Chart.head.Name), "correct the chart's path")
	}
	charts, err := r.describe(r.Chart)
	if err != nil {
		return manifest.NewNotRendered(manifest.Location{}, err.Error(), "")
	}
	r.input = jobInput{
		Chart: charts, Name: cmp.Or(r.Name, standInName), Namespace: cmp.Or(r.Namespace, standInNamespace),
		KubeVersion: cmp.Or(r.KubeVersion, r.Chart.renderer.inputs.KubernetesVersion), APIVersions: r.apiVersions(),
	}
	r.values, problem = newStack(r.Values)
	if problem != nil {
		return problem
	}
	r.placeholders = leaves(r.values.merged, nil, isPlaceholder)
	r.defaults, problem = newStack(r.Defaults)
	r.placeholders = append(r.placeholders, leaves(r.defaults.merged, nil, func(l leaf) bool { return isPlaceholder(l) && !r.values.sets(l.steps) })...)
	return problem
}

func (r *release) describe(c *Chart) (described jobChart, err error) {
	if c.entry != nil {
		described.StandsFor = c.entry.index + 1
	}
	if c.missing != nil {
		return described, nil
	}
	if c.err != nil {
		return described, c.err
	}
	content, err := c.content()
	if err != nil {
		return described, err
	}
	described.Digest = content.digest
	r.asksForAPIs = r.asksForAPIs || content.asksForAPIs
	described.Subcharts = make([]jobChart, len(c.subcharts))
	for i := 0; i < len(c.subcharts) && err == nil; i++ {
		described.Subcharts[i], err = r.describe(c.subcharts[i])
	}
	return described, err
}

// placed puts a problem that has no line on the one that names the chart.
func (r *release) placed(problem *manifest.Problem) *manifest.Problem {
	placed := *problem
	if placed.File == nil {
		placed.Location = r.at()
	}
	return &placed
}

// job returns the input for a render with these values.
func (r *release) job(values tree) (in jobInput, err error) {
	in = r.input
	in.Values, err = encodeValues(values)
	if err == nil && r.Defaults != nil {
		in.Defaults, err = encodeValues(r.defaults.merged)
	}
	return in, err
}

func (r *release) run(ctx context.Context, in jobInput) *rendered {
	answer := func(_, digest string) ([]byte, error) {
		_, content := r.Chart.withDigest(digest)
		return content.encoded, nil
	}
	out, err := renderJob.Run(ctx, r.Chart.renderer.inputs.Timeout, in, answer)
	return newRendered(out, err)
}

// finished holds renders by the content of their requests, for a process that loads twice, as --base and --fix do.
var finished sync.Map

// render renders with some values, once for all releases that ask the same. It fails with a problem, or ends the run.
func (r *release) render(ctx context.Context, values tree) (*rendered, error) {
	in, err := r.job(values)
	if err != nil {
		return nil, manifest.NewNotRendered(r.at(), "a value is no finite number", "")
	}
	request, _ := json.Marshal(in) // it is plain data
	key := sha256.Sum256(request)
	result := r.Chart.renderer.renders.Get(key, func() *rendered {
		earlier, _ := finished.Load(key)
		result, known := earlier.(*rendered)
		if !known {
			result = r.run(ctx, in)
		}
		if result.err == nil {
			finished.Store(key, result)
		}
		return result
	})
	if limit, is := errors.AsType[*worker.LimitError](result.err); is {
		return nil, manifest.NewNotRendered(r.at(), "helm "+limit.Reason, "see whether a template loops, or raise --timeout")
	}
	return result, result.err
}

func (r *release) output(ctx context.Context) (output render.Output, err error) {
	r.rendered, err = r.render(ctx, r.values.merged)
	if err == nil && r.rendered.Error != "" && r.standIn() {
		r.rendered, err = r.render(ctx, r.values.merged)
	}
	if err != nil {
		return output, err
	}
	output.Problems = r.missingDependencies()
	if len(output.Problems) > 0 && len(r.rendered.Documents) == 0 && (r.rendered.Error != "" || len(r.rendered.Omitted) > 0) {
		return render.Output{}, output.Problems[0]
	}
	if r.rendered.Error != "" {
		return render.Output{}, r.failure()
	}
	documents := make([]*manifest.Document, len(r.rendered.Documents))
	for i, d := range r.rendered.Documents {
		documents[i] = manifest.NewDocument(d.Text, origin{release: r, index: i})
		root, problem := documents[i].DecodeAhead()
		if problem != nil || (root.Set() && root.Type() != manifest.Map) {
			return render.Output{}, r.notYAML(i, problem)
		}
		if root.Set() {
			output.Documents = append(output.Documents, documents[i])
			r.noteSelector(i, root.Value)
		}
	}
	r.markUnknown(documents, &output)
	output.Problems = append(output.Problems, r.unseenValues()...)
	r.Chart.renderer.sharing.add(r)
	output.Warnings = append(output.Warnings, r.warnings)
	output.Varies = append(output.Varies, r.varies)
	return output, context.Cause(ctx)
}

func (r *release) missingDependencies() (problems []*manifest.Problem) {
	for _, name := range r.rendered.Missing {
		if sub, _ := r.Chart.find(name); sub.missing != nil {
			problem := *sub.missing
			problem.Location = sub.namedAt(r.Request)
			problems = append(problems, &problem)
		}
	}
	if len(problems) > 0 && len(r.rendered.Omitted) > 0 {
		problems[0].Message += ", and the templates that need it are left out too"
	}
	return problems
}
