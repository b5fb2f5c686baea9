//go:build integration

package conformance

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/replicalint/replicalint/internal/clitest"
	"github.com/replicalint/replicalint/internal/parallel"
)

var (
	objectCount = flag.Int("objects", 2000, "how many objects to generate")
	seed        = flag.Uint64("seed", 1, "the generator's seed")
)

func TestRejectedExactlyWhenTheServerRefuses(t *testing.T) {
	clitest.SkipIfShort(t)
	s := startServer(t)
	t.Run("creations", func(t *testing.T) { checkCreations(t, s) })
	t.Run("updates", func(t *testing.T) { checkUpdates(t, s) })
}

func checkCreations(t *testing.T, s *server) {
	g := generator{Rand: rand.New(rand.NewPCG(*seed, 0))}
	objects, files := make([]object, *objectCount), clitest.Files{}
	name := func(i int) string { return fmt.Sprintf("%d/alone/object.yaml", i) }
	for i := range objects {
		objects[i] = g.object()
		files[name(i)] = objects[i].text
	}
	refusals, err := parallel.Map(context.TODO(), objects, s.dryRun)
	clitest.Must(t, err)

	said, refused := clitest.Command{Files: files}.Check(t, "--kubernetes-version="+s.version).Rejections(), 0
	for i, refusal := range refusals {
		if refusal != "" {
			refused++
		}
		if (refusal != "") != (said[name(i)] != "") {
			t.Errorf("the server says %q\nwe say %q\n%s", refusal, said[name(i)], objects[i].text)
		}
	}
	t.Logf("Kubernetes %s refused %d of %d objects", s.version, refused, len(objects))
	if share := 100 * refused / len(objects); share < 20 || share > 80 {
		t.Errorf("%d%% were refused, which tests one side too little", share)
	}
}
