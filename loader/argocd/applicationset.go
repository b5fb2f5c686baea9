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
	return &render.Unit{Scope: &manifest.Scope{Namespace: s.object.DeployedNamespace()}, MayDeclare: true, Render: s.render}
}

func (s *applicationSet) render(ctx context.Context) (output render.Output, _ error) {
	root := s.object.Root()
	if problem := filledLater(root.Get("spec", "generators"), root.At(appset.TemplatePath)); problem != nil {
		return output, problem
	}
	git := &repositories{applicationSet: s, listing: func(root string) *listing { return s.listingOf(ctx, root) }}
	result, err := appset.Generate(ctx, s.inputs.Timeout, root.Value, git)
	if limit, is := errors.AsType[*worker.LimitError](err); is {
		problem := manifest.NewNotRendered(root.Locate(), "the ApplicationSet "+limit.Reason, "look for a template that loops, or a matrix that is too large")
		problem.Kind = manifest.LimitProblem
		return output, problem
	} else if err != nil {
		return output, err
	}
	output.Sources = git.read
	for _, generated := range result.Applications {
		document := manifest.NewDocument(generated.JSON, templateOrigin{set: root, generator: generated.Generator, patch: generated.Patch})
		if generated.Partial {
			output.Claims = append(output.Claims, s.application(document.Root(), s.from).claimsOfPartial(ctx)...)
		} else {
			output.Documents = append(output.Documents, document)
		}
	}
	output.Claims = render.Distinct(output.Claims)
	for _, failure := range result.Failures {
		output.Problems = append(output.Problems, s.problemOf(failure))
	}
	if len(output.Documents) > 0 || len(output.Problems) == 0 {
		return output, nil
	}
	first := output.Problems[0]
	output.Problems = output.Problems[1:]
	return output, first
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
