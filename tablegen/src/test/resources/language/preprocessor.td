#define FAST
#ifdef FAST // a comment may follow
def Taken;
  #ifndef FAST
  this is never read "
  #define HIDDEN
  #else /* nor need it balance */
def NestedElse;
  #endif
#else
def NotTaken;
  #ifdef FAST
def LiveOnlyInside;
  #endif
#endif
#ifdef HIDDEN
def Hidden;
#endif
/*
#define COMMENTED
*/
#ifndef COMMENTED
def Uncommented;
#endif
def Paste
  #define_not_a_directive;
