package argocd

import (
	"context"
	"errors"

	"github.com/replicalint/replicalint/internal/worker"
	"github.com/replicalint/replicalint/loader/argocd/appset"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

type applicationSet struct {
	*Deployer
	object *manifest.Object
	from   *manifest.File
}

func (s *applicationSet) unit() *render.Unit {
	return &render.Unit{Scope: &manifest.Scope{Namespace: namespaceOf(s.object)}, MayDeclare: true, Render: s.render}
}

// render fails only if the set gives no Application.
func (s *applicationSet) render(ctx context.Context) (render.Output, error) {
	output, err := s.generate(ctx)
	if err != nil || len(output.Documents) > 0 || len(output.Problems) == 0 {
		return output, err
	}
	first := output.Problems[0]
	output.Problems = output.Problems[1:]
	return output, first
}

func (s *applicationSet) generate(ctx context.Context) (output render.Output, _ error) {
	root := s.object.Root()
	if problem := filledLater(root.Get("spec", "generators"), root.At(appset.TemplatePath)); problem != nil {
		return s.stopped(ctx, problem), nil
	}
	git := &repositories{applicationSet: s, listing: func(root string) *listing { return s.listingOf(ctx, root) }}
	result, err := appset.Generate(ctx, s.inputs.Timeout, root.Value, git)
	if limit, is := errors.AsType[*worker.LimitError](err); is {
		problem := manifest.NewNotRendered(root.Locate(), "the ApplicationSet "+limit.Reason, "look for a template that loops, or a matrix that is too large")
		problem.Kind = manifest.LimitProblem
		return s.stopped(ctx, problem), nil
	}
	for _, generated := range result.Applications {
		document := manifest.NewDocument(generated.JSON, templateOrigin{set: root, generator: generated.Generator, patch: generated.Patch})
		if generated.Partial {
			s.application(document.Root(), s.from).claimPartial(ctx, &output)
		} else {
			output.Documents = append(output.Documents, document)
		}
	}
	output.Sources = git.read
	output.Claims = render.Distinct(output.Claims)
	output.Deploys = render.Distinct(output.Deploys)
	for _, failure := range result.Failures {
		output.Problems = append(output.Problems, s.problemOf(failure))
	}
	return output, err
}

// stopped is the output of a set whose generators did not run. It claims what the template names as it is written.
func (s *applicationSet) stopped(ctx context.Context, problem *manifest.Problem) render.Output {
	output := render.Output{Problems: []*manifest.Problem{problem}}
	s.application(s.object.Root().At(appset.TemplatePath), s.from).claimPartial(ctx, &output)
	return output
}

func (s *applicationSet) problemOf(failure appset.Failure) *manifest.Problem {
	at := s.object.Root().At(failure.Path).Locate
	if failure.Remote != nil {
		if _, problem := s.inputs.Find(*failure.Remote, s.from, at); problem != nil {
			return problem
		}
	}
	return manifest.NewNotRendered(at(), failure.Cause, failure.Remedy)
}
