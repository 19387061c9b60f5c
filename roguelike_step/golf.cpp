#import<ios>
[](int*g,int d){for(int t=g--[4]--;t*3430%g[d]-rand()%9<t;)d="	"[d%t--];g[d]++;}