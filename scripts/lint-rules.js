// The lint rule that oxlint has no setting for.
export default {
  meta: { name: "cafo" },
  rules: {
    "no-clock": {
      create: (context) => ({
        "NewExpression[callee.name='Date'][arguments.length=0]": (node) =>
          context.report({ node, message: "Rules take today's date as an argument." }),
      }),
    },
  },
};
