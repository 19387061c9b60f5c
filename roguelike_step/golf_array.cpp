#import<ios>
[](int*g){for(int t=g[5]--;t*126%g[*g]-rand()%9<t;)*g="	"[*g%t--];g[*g]++;}