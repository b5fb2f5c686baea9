package helm

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path"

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
	contents         map[string][]byte
}

// rendered is the outcome of one job.
type rendered struct {
	jobOutput
	err error
}

// prepare reads all that a job needs. The problem may be yet to be placed.
func (r *release) prepare() (problem *manifest.Problem) {
	if !r.Chart.Exists() && r.Chart.err == nil {
		return manifest.NewNotRendered(manifest.Location{}, "there is no chart in "+path.Dir(r.Chart.head.Name), "correct the chart's path")
	}
	r.contents = map[string][]byte{}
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
	r.defaults, problem = newStack(r.Defaults)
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
	described.Digest = string(content.digest[:])
	r.contents[described.Digest] = content.encoded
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
	answer := func(_, digest string) ([]byte, error) { return r.contents[digest], nil }
	out, err := renderJob.Run(ctx, r.Chart.renderer.inputs.Timeout, in, answer)
	return &rendered{jobOutput: out, err: err}
}

func (r *release) output(ctx context.Context) (output render.Output, err error) {
	in, err := r.job(r.values.merged)
	if err != nil {
		return output, manifest.NewNotRendered(r.at(), "a value is no finite number", "")
	}
	result := r.Chart.renderer.renders.Get(sha256.Sum256(fmt.Appendf(nil, "%#v", in)), func() *rendered { return r.run(ctx, in) })
	if limit, is := errors.AsType[*worker.LimitError](result.err); is {
		return output, manifest.NewNotRendered(r.at(), "helm "+limit.Reason, "")
	}
	if result.err != nil {
		return output, result.err
	}
	if result.Error != "" {
		return output, manifest.NewNotRendered(r.at(), "helm: "+result.Error, "")
	}
	for _, name := range result.Missing {
		if sub, _ := r.Chart.find(name); sub.missing != nil {
			problem := *sub.missing
			problem.Location = sub.namedAt(r.Request)
			output.Problems = append(output.Problems, &problem)
		}
	}
	for _, d := range result.Documents {
		var origin manifest.Origin = unseenOrigin{name: d.Template}
		if holder, name := r.Chart.find(d.Template); holder.byName[name] != nil {
			origin = templateOrigin{lines: holder.byName[name].lines}
		}
		output.Documents = append(output.Documents, manifest.NewDocument(d.Text, origin))
	}
	return output, nil
}
