# What each provider wants. A profile is chosen by LLM_PROVIDER, else by the base URL's host, else by its port.
#   structured     body fields for calls that ask for JSON; mostly they turn thinking off
#   formats        the reply formats to try, best first; after the last, the prompt alone asks for JSON
#   limit          the name of the field that limits the reply's length
#   pad_reasoning  with tools, every earlier assistant message needs a reasoning_content, if only an empty one
#   concurrency    the calls at once unless LLM_CONCURRENCY is set, for a server that would only queue more
#   context_tokens the context size unless LLM_CONTEXT_TOKENS is set, for a server that cuts a long prompt silently
generic:
  structured: {temperature: 0.2}
openai:
  hosts: [api.openai.com, openai.azure.com]
  limit: max_completion_tokens
deepseek:
  hosts: [deepseek.com]
  structured: {temperature: 0.2, thinking: {type: disabled}}
  formats: [json_object]
  pad_reasoning: true
dashscope:
  hosts: [aliyuncs.com]
  structured: {temperature: 0.2, enable_thinking: false}
siliconflow:
  hosts: [siliconflow.cn, siliconflow.com]
  structured: {temperature: 0.2, enable_thinking: false}
ollama:
  ports: [11434]
  context_tokens: 4096
  concurrency: 4
  structured: {temperature: 0.2, reasoning_effort: none}
vllm:
  ports: [8000]
  structured: {temperature: 0.2, chat_template_kwargs: {enable_thinking: false}}
llamacpp:
  ports: [8080]
  concurrency: 4
  structured: {temperature: 0.2, chat_template_kwargs: {enable_thinking: false}}
