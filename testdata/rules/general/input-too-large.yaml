apiVersion: v1 # want input-too-large "aliases expand to far more than the document holds"
kind: ConfigMap
metadata: {name: laughs}
data: {}
a: &a [x, x, x, x, x, x, x, x, x] # right:
b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a] # right:
c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b] # right:
d: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c] # right:
e: &e [*d, *d, *d, *d, *d, *d, *d, *d, *d] # right:
f: &f [*e, *e, *e, *e, *e, *e, *e, *e, *e] # right:
